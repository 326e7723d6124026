import { testShell } from "./shells.mjs";

process.env.POWERSHELL_TELEMETRY_OPTOUT = "1";
process.env.POWERSHELL_UPDATECHECK = "Off";
testShell("powershell", ["pwsh", "-NoProfile", "-NonInteractive", "-Command", "-"]);
