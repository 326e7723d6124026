// The commands that run a program on the suite, on the visitor's own machine. Each writes
// outputs.txt for outputs.js: for each board, the lines printed and how the run ended.
//
//   sample-1 1 [33]            a line of stdout
//   sample-1 2 {depth 1}       a line of stderr
//   sample-1 3 cut stderr      the middle of a long stream is left out here
//   sample-1 4 {depth 9}
//   sample-1 5 exit 0          or "limit time", or "limit output"
//
// If no run ends well, there is one more with an empty input, named NO_INPUT.
import { STDERR_BYTES, STDOUT_BYTES, TIME_LIMIT_SECONDS } from "./limits.js";

/** @typedef {{name: string, input: string}[]} Suite */

export const NO_INPUT = "no-input";
export const NOT_FOUND = 127;

// The first wrong step is near the start of a stream. The answer, or an error, is at its end.
const START_BYTES = 8192;
const END_BYTES = 1024;

/** @param {Suite} suite Gives each board as its name, a space, and its rows between commas. */
const linesOf = (suite) => [
  ...suite.map(({ name, input }) => `${name} ${input.trim().replaceAll("\n", ",")}`),
  NO_INPUT,
];

/**
 * For sh, bash and zsh. macOS has no `timeout`, so a timer stops the run whose file of process ID
 * is still there, with all its children. Where there is no `ps`, the CPU limit ends those.
 * An interactive zsh takes no comments, so the command has none.
 * @param {string} program
 * @param {Suite} suite
 */
function posix(program, suite, seconds = TIME_LIMIT_SECONDS) {
  const quoted = `'${program.replaceAll("'", "'\\''")}'`;
  return String.raw`(work=$(mktemp -d) || exit
trap 'command rm -r "$work"' EXIT
trap 'exit 130' INT
shark_run() (
  sh -c 'echo $PPID' >"$work/$name"
  { ulimit -c 0; ulimit -t ${10 * seconds}; } 2>/dev/null
  eval ${quoted}
)
shark_stop() {
  set -- "$1" $(ps -ef | awk -v parent="$1" '$3 == parent { print $2 }')
  kill -9 "$1"
  shift
  for child in "$@"; do shark_stop "$child"; done
}
shark_size() { wc -c <"$work/$1"; }
shark_lines() { LC_ALL=C tr '\r\0' '\n?' | LC_ALL=C awk -v form="$1\n" 'NF { printf form, $0 }'; }
shark_ends() {
  if [ $(shark_size "$1") -gt ${START_BYTES + END_BYTES} ]; then
    head -c ${START_BYTES} "$work/$1" | shark_lines "$2"
    echo "cut $1"
    tail -c ${END_BYTES} "$work/$1" | shark_lines "$2"
  elif [ -s "$work/$1" ]; then
    shark_lines "$2" <"$work/$1"
  fi
}
ran=no
while read -r name rows; do
  [ "$name $ran" = "${NO_INPUT} yes" ] && break
  { [ -z "$rows" ] || echo "$rows" | tr , '\n'; } >|"$work/board"
  (sleep ${seconds}; command mv "$work/$name" "$work/late" && shark_stop "$(cat "$work/late")"
  ) </dev/null >/dev/null &
  { { (shark_run) <"$work/board" 2>&4 >&3 3>&- 4>&-; echo "exit $?" >|"$work/end"; } 4>&1 |
    head -c ${STDERR_BYTES + 1} >|"$work/stderr"; } 3>&1 |
    head -c ${STDOUT_BYTES + 1} >|"$work/stdout"
  read -r ending <"$work/end"
  command rm "$work/$name" || ending="limit time"
  [ $(shark_size stdout) -gt ${STDOUT_BYTES} ] && ending="limit output"
  [ $(shark_size stderr) -gt ${STDERR_BYTES} ] && ending="limit output"
  { shark_ends stdout '[%s]'; shark_ends stderr '{%s}'; echo "$ending"; } |
    LC_ALL=C awk -v name="$name" '{ print name, NR, $0 }'
  case $ending in "exit 0") ran=yes ;; "exit ${NOT_FOUND}" | limit*) break ;; esac
done >|outputs.txt 2>/dev/null && echo "$PWD/outputs.txt") <<'BOARDS'
${linesOf(suite).join("\n")}
BOARDS
`;
}

/**
 * Uses nothing on Windows that is newer than PowerShell 5.1. PowerShell can give a program only a
 * pipe, so it splits the typed command into words, and the system's shell opens the files.
 * @param {string} program
 * @param {Suite} suite
 */
function powershell(program, suite, seconds = TIME_LIMIT_SECONDS) {
  // PowerShell takes curly quotes for straight ones.
  const quoted = `'& { $args } ${program.replace(/^&\s*/, "").replace(/['‘’‚‛]/g, "$&$&")}'`;
  return String.raw`& {
  $ErrorActionPreference = 'Stop'
  $first, $rest = @(Invoke-Expression ${quoted})
  $found = @(Get-Command -CommandType Application -ErrorAction Ignore $first)
  $words = @($found[0].Source) + @($rest | Where-Object { $null -ne $_ })
  $windows = [Environment]::OSVersion.Platform -eq 'Win32NT'
  $work = Join-Path ([IO.Path]::GetTempPath()) ([IO.Path]::GetRandomFileName())
  $start = New-Object Diagnostics.ProcessStartInfo
  $start.UseShellExecute = $false
  $start.WorkingDirectory = $PWD.ProviderPath
  if ($windows) {
    $start.FileName = $env:ComSpec
    $form = '/d /s /c ""{0}" <"{1}\board" >"{1}\stdout" 2>"{1}\stderr""'
    $start.Arguments = $form -f ($words -join '" "'), $work
  } else {
    $start.FileName = 'sh'
    $script = 'exec "$@" <"$0/board" >"$0/stdout" 2>"$0/stderr"'
    foreach ($word in @('-c', $script, $work) + $words) { $start.ArgumentList.Add("$word") }
  }
  function Get-Size($stream) { ([IO.FileInfo]"$work/$stream").Length }
  function Test-Flood {
    (Get-Size stdout) -gt ${STDOUT_BYTES} -or (Get-Size stderr) -gt ${STDERR_BYTES}
  }
  function Invoke-Board {
    $process = [Diagnostics.Process]::Start($start)
    $clock = [Diagnostics.Stopwatch]::StartNew()
    try {
      while (-not $process.WaitForExit(50) -and -not (Test-Flood)) {
        if ($clock.Elapsed.TotalSeconds -gt ${seconds}) { return 'limit time' }
      }
      if (Test-Flood) { 'limit output' } else { "exit $($process.ExitCode)" }
    } finally {
      if (-not $process.HasExited) {
        if ($windows) { $null = taskkill /t /f /pid $process.Id } else { $process.Kill($true) }
        $process.WaitForExit()
      }
    }
  }
  function Get-Lines($file, $count, $form) {
    $bytes = (New-Object IO.BinaryReader $file).ReadBytes($count)
    foreach ($line in [Console]::OutputEncoding.GetString($bytes) -split '[\r\n]') {
      if ($line -match '[^ \t]') { $form -f $line }
    }
  }
  function Get-Ends($stream, $form) {
    $file = [IO.File]::Open("$work/$stream", 'Open', 'Read', 'ReadWrite')
    if ($file.Length -gt ${START_BYTES + END_BYTES}) {
      Get-Lines $file ${START_BYTES} $form
      "cut $stream"
      $file.Position = $file.Length - ${END_BYTES}
    }
    Get-Lines $file ${START_BYTES + END_BYTES} $form
    $file.Close()
  }
  $outputs = Join-Path $PWD.ProviderPath outputs.txt
  $null = [IO.Directory]::CreateDirectory($work)
  $ran = $false
  try { & { foreach ($board in @(
${linesOf(suite).map((line) => `    '${line}'`).join("\n")}
  )) {
    $name, $rows = $board -split ' ', 2
    if (-not $found) { "$name 1 exit ${NOT_FOUND}"; break }
    if ($name -eq '${NO_INPUT}' -and $ran) { break }
    $lines = [string[]]@("$rows" -split ',' -ne '')
    [IO.File]::WriteAllLines("$work/board", $lines)
    $ending = Invoke-Board
    $n = 0
    foreach ($line in @(Get-Ends stdout '[{0}]'; Get-Ends stderr '{{{0}}}'; $ending)) {
      $n++
      "$name $n $line"
    }
    if ($ending -eq 'exit 0') { $ran = $true }
    if ($ending -like 'limit*') { break }
  } } | Set-Content -Encoding UTF8 -LiteralPath $outputs
  } finally { Remove-Item -Recurse -ErrorAction Ignore -LiteralPath $work }
  $outputs
}
`;
}

export const commands = { posix, powershell };
