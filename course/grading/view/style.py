"""The look of the check's page, in the game's own colours."""

from course.grading.model.checklist import Status
from course.grading.model.labs.lab import LabStatus
from course.grading.model.student import Result
from nonogram.view.app import colours

STYLE_OF: dict[Result | Status | LabStatus, str] = {status: status.value for status in Status}
STYLE_OF |= {Result.FAIL: "marked_fail", Result.PASS: "marked_pass", Result.POINTS: "marked_points"}
STYLE_OF |= {
    LabStatus.NOT_RUN: "check_by_hand",
    LabStatus.NOT_WHOLE: "fail",
    LabStatus.WHOLE: "pass",
}

_COLOURS = {
    "paper": colours.PAPER,
    "ink": colours.INK,
    "faded": colours.FADED_INK,
    "line": colours.FAINT_LINE,
    "panel": colours.PANEL,
    "accent": colours.ACCENT,
    "good": colours.SOLVED,
    "bad": colours.ERROR,
    "bad-paper": colours.ERROR_PAPER,
    "mark": colours.MARK,
    "mark-paper": colours.MARK_PAPER,
}

_RULES = """
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { margin: 0; background: var(--paper); color: var(--ink);
  font: 15px/1.45 system-ui, "Segoe UI", Roboto, sans-serif }
header { background: var(--panel); color: white }
header > div, main { max-width: 1240px; margin: auto; padding: 22px 24px }
header p { margin: 2px 0 0; opacity: .75 }
h1 { margin: 0; font-size: 26px }
h2 { margin: 34px 0 8px; font-size: 19px; break-after: avoid; overflow-wrap: anywhere }
h3 { margin: 0; font-size: 15px }
a { color: var(--accent); text-decoration: none }
a:hover { text-decoration: underline }
p { margin: 6px 0 }
small, .help { color: var(--faded); font-size: 13px }
small { display: block }
.help { break-after: avoid }
.warning { padding: 8px 14px; border-left: 4px solid var(--mark); background: var(--mark-paper);
  overflow-wrap: anywhere }

.pass, .unique { --tone: var(--good); --tint: #dcefe2 }
.check_by_hand, .multiple { --tone: #8a5200; --tint: var(--mark-paper) }
.fail, .none, .refused { --tone: var(--bad); --tint: var(--bad-paper) }
.unknown, .zero { --tone: var(--faded); --tint: #e6e7ea }
.marked_pass { --tone: white; --tint: var(--good) }
.marked_fail { --tone: white; --tint: var(--bad) }
.marked_points { --tone: white; --tint: var(--accent) }
.badge { display: inline-block; padding: 1px 10px; border-radius: 12px; white-space: nowrap;
  background: var(--tint); color: var(--tone); font-size: 13px; font-weight: 600 }
.all { --tone: var(--ink); --tint: #e6e7ea }
.tiles { display: flex; flex-wrap: wrap; gap: 8px; margin-bottom: 8px }
.tile { flex: auto; padding: 8px 14px; border-radius: 8px; background: var(--tint);
  color: var(--tone); font-size: 13px }
.tile b { display: block; font-size: 26px; line-height: 1.2 }
.filter { position: absolute; opacity: 0 }
label.tile { flex: 1; border: 2px solid transparent }
#show-all:checked ~ .tiles [for=show-all] { border-color: var(--ink) }
.filter:focus-visible ~ .tiles { outline: 2px solid var(--accent); outline-offset: 3px }

.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; background: white; font-size: 14px }
th, td { padding: 6px 12px; border-bottom: 1px solid var(--line); text-align: left;
  vertical-align: baseline }
th { color: var(--faded); font-size: 12px; text-transform: uppercase; letter-spacing: .04em }
td:first-child { min-width: 9em; overflow-wrap: anywhere }
td:last-child { min-width: 20em; overflow-wrap: anywhere }
tr { break-inside: avoid }
ul { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere }

.student { margin-top: 8px; font-size: 13px }
.student > summary { display: grid; grid-template-columns: 12px 270px minmax(0, 1fr) 200px;
  gap: 4px 12px }
.student > summary::-webkit-details-marker { display: none }
.student > summary::before { content: "▸"; color: var(--faded) }
.student[open] > summary::before { content: "▾" }
.student > summary b { display: block; margin-bottom: 2px; font-size: 15px }
.student .thumbnail { display: inline-block; width: 40px; height: 40px; margin: 0 8px 0 0 }
.student .cards, .more { margin-top: 10px }
.student article { width: max(278px, var(--width, 0px) + 30px) }
@media screen and (max-width: 860px) { .student > summary { display: block } }

.cards { display: flex; flex-wrap: wrap; gap: 12px }
article, .group, .student, .skipped { padding: 12px 14px; border: 1px solid var(--line);
  border-radius: 8px; background: white; overflow-wrap: anywhere }
article { width: max(278px, var(--width, 384px) + 30px); max-width: 100%; break-inside: avoid;
  content-visibility: auto; contain-intrinsic-height: auto 300px }
article:target, .student:target { border-color: var(--accent) }
article p { font-size: 13px }
article svg { display: block; width: var(--width); max-width: 100%; max-height: 90vh;
  margin-top: 8px }
article input:checked ~ div { max-height: 90vh; overflow: auto }
article input:checked ~ div svg { max-width: none; max-height: none }
label { font-size: 13px; cursor: pointer }
pre { margin: 8px 0 0; padding: 8px 10px; border-radius: 6px; background: var(--paper);
  font-size: 12px; line-height: 1.3; overflow: hidden }
.group { display: flex; flex-wrap: wrap; gap: 12px 20px; margin-top: 10px; break-inside: avoid }
.group > div { width: 140px }
.thumbnail { display: block; width: 72px; height: 72px; margin-bottom: 6px;
  shape-rendering: crispEdges }
.skipped { margin-top: 34px; font-size: 13px }
summary { cursor: pointer }
.key { display: inline-block; width: 12px; height: 12px; margin: 0 6px 0 12px;
  vertical-align: -1px }

path { fill: none }
.ink { stroke: var(--ink) }
.lost { stroke: #b85c00; background: #b85c00 }
.won { stroke: #ffd27a; background: #ffd27a }
.thin { stroke: #9a9a9a; stroke-opacity: .55; stroke-width: .04 }
.heavy { stroke: var(--faded); stroke-width: .08; stroke-linecap: square }
text { fill: var(--ink); font: 12.5px Arial, "Liberation Sans", sans-serif }
.rows { text-anchor: end; word-spacing: 3.5px }
.columns { text-anchor: middle }
.narrow { font-size: 9.5px }

@page { margin: 14mm }
@media print {
  body { background: white; font-size: 12px }
  header { background: none; color: inherit }
  header > div, main { padding: 0 0 12px }
  h2 { margin-top: 20px; font-size: 16px }
  input, article label, .skipped:not([open]), .student > summary::before { display: none }
  a { color: inherit }
  table, .tile, article p, small { font-size: 11px }
  h3 { font-size: 12px }
  pre { font-size: 9px; white-space: pre-wrap }
  th, td { padding: 3px 6px }
  th, .badge { font-size: 9px }
  .group > div { width: 105px }
  .scroll { overflow: visible }
  .student { margin-top: 4px; padding: 5px 8px; font-size: 10px; break-inside: avoid }
  .student:has(.more[open]) { break-inside: auto }
  .student > summary { grid-template-columns: 160px minmax(0, 1fr) 130px }
  .student > summary b { font-size: 11px }
  .student .thumbnail { width: 26px; height: 26px; margin-right: 4px }
  .student .cards, .more { margin-top: 4px }
  .student article { width: calc(25% - 4px); margin: 0 4px 0 0; padding: 4px 6px }
  .student article svg, .student article input:checked ~ div svg { max-height: 26mm }
  .student article p, .student small, .student h3 { margin: 0; font-size: 8px }
  .student pre { max-height: 20mm; margin-top: 2px; padding: 2px; font-size: 6px; white-space: pre }
  .group { margin-top: 4px; padding: 5px 8px; gap: 4px 10px; font-size: 10px }
  .group .thumbnail { width: 32px; height: 32px; margin: 0 }
  .cards { display: block; orphans: 1; widows: 1 }
  article { display: inline-block; width: max(215px, var(--width, 280px) * .75 + 30px);
    margin: 0 6px 8px 0; vertical-align: top; content-visibility: visible }
  article svg, article input:checked ~ div svg { width: calc(var(--width) * .75); max-width: 100%;
    max-height: 220mm }
  article input:checked ~ div { max-height: none }
}
""" + "".join(
    f"#show-{name}:checked ~ .tiles [for=show-{name}] {{ border-color: var(--ink) }}\n"
    f"#show-{name}:checked ~ .results:not(.of-{name}) {{ display: none }}\n"
    for name in dict.fromkeys(STYLE_OF.values())
)

STYLE = f":root {{ {'; '.join(f'--{name}: {value}' for name, value in _COLOURS.items())} }}{_RULES}"
