// The commands that run a program on the suite, on the visitor's own machine. Each writes
// outputs.txt for outputs.js: for each board, the last lines printed and how the run ended.
//
//   sample-1 1 [depth 3]
//   sample-1 2 [33]
//   sample-1 3 exit 0        or "limit time", or "limit output"

/** @typedef {{name: string, input: string}[]} Suite */

const TIME_LIMIT_SECONDS = 10;
const OUTPUT_BYTES = 1 << 20;
const KEPT_LINES = 20;
const KILLED_BY_SIGXCPU = 152;
const NOT_FOUND = 127;

/** @type {(test: Suite[number]) => string} Its name, a space, and its rows between commas. */
const oneLine = ({ name, input }) => `${name} ${input.trim().replaceAll("\n", ",")}`;

/**
 * For bash, dash and zsh. It limits CPU time, since macOS has no `timeout`.
 * @param {string} program
 * @param {Suite} suite
 */
function posix(program, suite, seconds = TIME_LIMIT_SECONDS) {
  const quoted = `'${program.replaceAll("'", "'\\''")}'`;
  return String.raw`(while read -r name rows; do
  echo "$rows" | tr , '\n' | {
    ({ ulimit -c 0; ulimit -S -t ${seconds}; } 2>/dev/null; eval ${quoted})
    printf '\n@exit %s\n' $?
  } | head -c ${OUTPUT_BYTES} | LC_ALL=C awk NF | tail -n ${KEPT_LINES + 1} |
  LC_ALL=C awk -v name="$name" '
    BEGIN { end = "limit output" }
    /^@exit / { end = $2 == ${KILLED_BY_SIGXCPU} ? "limit time" : "exit " $2; next }
    { gsub(/\r/, ""); print name, ++n, "[" $0 "]" }
    END { print name, ++n, end; exit end ~ /limit|exit ${NOT_FOUND}/ }' || break
done >outputs.txt && echo "$PWD/outputs.txt") <<'BOARDS'
${suite.map(oneLine).join("\n")}
BOARDS
`;
}

/**
 * Uses nothing newer than Windows PowerShell 5.1, which puts a byte-order mark before a program's
 * input unless both encodings are without one. A second runspace is what can be stopped.
 * @param {string} program
 * @param {Suite} suite
 */
function powershell(program, suite, seconds = TIME_LIMIT_SECONDS) {
  // PowerShell takes curly quotes for straight ones.
  const quoted = `'& ${program.replace(/^&\s*/, "").replace(/['‘’‚‛]/g, "$&$&")}'`;
  return `& {
  if ([Console]::InputEncoding.GetPreamble()) {
    [Console]::InputEncoding = New-Object Text.UTF8Encoding $false
  }
  $run = {
    param($folder, $program, $rows)
    Set-Location -LiteralPath $folder
    $global:OutputEncoding = [Text.Encoding]::ASCII
    $global:LASTEXITCODE = ${NOT_FOUND}
    try {
      Invoke-Expression ('$rows | ' + $program) | Where-Object { "$_".Trim() } |
        Select-Object -Last ${KEPT_LINES} | ForEach-Object { "[$_]" }
    } catch { Write-Error $_ }
    "exit $LASTEXITCODE"
  }
  $shell = [powershell]::Create()
  $file = Join-Path $PWD.ProviderPath outputs.txt
  & { foreach ($board in @(
${suite.map((test) => `    '${oneLine(test)}'`).join("\n")}
  )) {
    $name, $rows = $board -split ' ', 2
    $shell.Commands.Clear()
    $shell.Streams.Error.Clear()
    $job = $shell.AddScript($run).AddArgument($PWD.Path).AddArgument(${quoted}).
      AddArgument($rows -split ',').BeginInvoke()
    if (-not $job.AsyncWaitHandle.WaitOne(${seconds * 1000})) {
      $shell.Stop()
      "$name 1 limit time"
      break
    }
    $n = 0
    foreach ($line in $shell.EndInvoke($job)) { $n++; "$name $n $line" }
    $shell.Streams.Error | Select-Object -Last ${KEPT_LINES} | ForEach-Object { Write-Host "$_" }
    if ($line -eq 'exit ${NOT_FOUND}') { break }
  } } | Set-Content -Encoding UTF8 -LiteralPath $file
  $shell.Dispose()
  $file
}
`;
}

export const commands = { posix, powershell };
