// Puts the judge tab's fixed parts on the page. Each data-text names a label in en.js.
import { byId } from "../element/dom.js";

byId("judge").innerHTML = `
<h2 data-text="judgeTitle"></h2>
<div id="judge-ways" role="radiogroup" data-label="judgeWays">
  <label>
    <input type="radio" name="judge-way" value="python"><span>Python</span>
  </label>
  <label>
    <input type="radio" name="judge-way" value="other"><span data-text="otherLanguages"></span>
  </label>
</div>

<div class="judge-stack" data-way="python">
  <label class="help" for="judge-source" data-text="sourceHelp"></label>
  <textarea id="judge-source" rows="8" wrap="off" aria-describedby="judge-keys"></textarea>
  <p id="judge-keys" class="help" data-text="sourceKeys"></p>
  <div class="row">
    <button id="judge-run" class="primary"></button>
    <button data-opens="judge-source" data-text="openFile"></button>
    <progress id="judge-progress" data-label="progress" hidden></progress>
    <span id="judge-activity" class="help"></span>
  </div>
</div>

<ol class="judge-steps" data-way="other">
  <li class="judge-stack">
    <h3><label for="judge-program" data-text="stepProgram"></label></h3>
    <input id="judge-program" type="text" aria-describedby="judge-program-help">
    <p id="judge-program-help" class="help" data-text="programHelp"></p>
  </li>
  <li class="judge-stack">
    <h3 data-text="stepCommand"></h3>
    <div class="row">
      <select id="judge-shell" data-label="shell">
        <option value="posix">bash, zsh, sh</option>
        <option value="powershell">PowerShell</option>
      </select>
      <button id="judge-copy" data-text="copyCommand" disabled></button>
    </div>
    <details>
      <summary class="help" data-text="showCommand"></summary>
      <pre id="judge-command" tabindex="0"></pre>
    </details>
  </li>
  <li class="judge-stack">
    <h3><label for="judge-outputs" data-text="stepOutputs"></label></h3>
    <textarea id="judge-outputs" rows="4" wrap="off" aria-describedby="judge-count"></textarea>
    <p id="judge-count" class="help"></p>
    <div class="row">
      <button id="judge-check" class="primary" data-text="checkOutputs"></button>
      <button data-opens="judge-outputs" data-text="openFile"></button>
    </div>
  </li>
</ol>

<div id="judge-report" role="status"></div>

<div id="judge-debug" class="judge-stack" hidden>
  <h3><label for="judge-log" data-text="debugTitle"></label></h3>
  <p id="judge-log-help" class="help" data-text="debugHelp"></p>
  <textarea id="judge-log" rows="5" wrap="off" aria-describedby="judge-log-help"></textarea>
  <div class="row">
    <button id="judge-diagnose" class="primary" data-text="diagnose"></button>
    <button data-opens="judge-log" data-text="openFile"></button>
    <button id="judge-copy-board" data-text="copyBoard"></button>
  </div>
  <div id="judge-log-finding" role="status"></div>
</div>
`;
