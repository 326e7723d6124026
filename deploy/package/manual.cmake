# Writes LANGUAGE/teenshark.1 from what `PROGRAM --help` and each command's --help print.
cmake_minimum_required(VERSION 3.21)

set(headings_en NAME SYNOPSIS DESCRIPTION COMMANDS "SEE ALSO")
set(headings_ko 이름 사용법 설명 명령 "함께 보기")
set(summary_en "solve, show and judge the puzzle Teenage Shark")
set(summary_ko "청소년 상어 문제를 풀고, 보여 주고, 채점합니다")
set(see_also_en "The manual is in ${DOCS}/docs, under the prefix that teenshark is installed in.")
set(see_also_ko "설명서는 teenshark가 설치된 경로 아래의 ${DOCS}/docs에 있습니다. 한국어 안내는 ko.md입니다.")

function(read_help result)
  execute_process(COMMAND ${PROGRAM} --lang ${LANGUAGE} ${ARGN} --help
    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Splits a help text into its usage line and the rest, both as roff.
function(to_roff text usage body)
  # These two defaults are the number of CPUs, and the reader's machine is another.
  string(REGEX REPLACE "(\n  --(threads|jobs) [^\n]*) \\([^\n(]*\\)" "\\1" text "${text}")

  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "\n." "\n\\&." text "${text}")
  string(REGEX MATCH "^[^:]*: ([^\n]*)\n\n(.*)" _ "${text}")
  set(${usage} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(text "${CMAKE_MATCH_2}")

  # An indented line is a term and its meaning if two spaces part them, and otherwise an example.
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n" text "${text}")
  string(REGEX REPLACE "\n  ([^\n]+)" "\n.RS\n\\1\n.RE" text "${text}")
  string(REPLACE "\n\n.TP" "\n.TP" text "${text}")
  string(REPLACE "\n\n" "\n.PP\n" text "${text}")
  set(${body} "${text}" PARENT_SCOPE)
endfunction()

function(start_section)
  list(POP_FRONT headings_${LANGUAGE} heading)
  set(headings_${LANGUAGE} ${headings_${LANGUAGE}} PARENT_SCOPE)
  set(page "${page}.SH ${heading}\n" PARENT_SCOPE)
endfunction()

read_help(overview)
to_roff("${overview}" usage body)
# The overview's last line tells, in the other language, how to switch to it.
string(REGEX REPLACE "[^\n]*\n$" "" body "${body}")

set(page ".\\\" -*- coding: UTF-8 -*-\n.TH TEENSHARK 1 \"\" \"teenshark ${VERSION}\"\n.ad l\n.nh\n")
start_section()
string(APPEND page "teenshark \\- ${summary_${LANGUAGE}}\n")
start_section()
string(APPEND page "${usage}\n")
start_section()
string(APPEND page "${body}")
start_section()
string(REGEX MATCHALL "\n  [a-z]+" commands "${overview}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands)
  read_help(help ${command})
  to_roff("${help}" usage body)
  string(APPEND page ".SS ${usage}\n${body}")
endforeach()
start_section()
string(APPEND page "${see_also_${LANGUAGE}}\n")
file(WRITE ${LANGUAGE}/teenshark.1 "${page}")
