# Writes the constant tables of search_vector.c. Each row has one byte for each cell.
#
#   DESTINATION[shark][direction]    where a fish in that cell swims to, after any turns
#   LINE_OF_SIGHT[shark][direction]  255 if the shark can jump to that cell
#   EXITS                            bit d - 1 is set if direction d stays on the grid
#
# Direction 0 is a ghost's, which stays where it is. CMake computes the tables so that the library
# has nothing to initialise and still cross-compiles.

function(write_search_tables path)
  set(directions 1 2 3 4 5 6 7 8)
  set(row_steps -1 -1 0 1 1 1 0 -1)
  set(col_steps 0 -1 -1 -1 0 1 1 1)

  # next_<cell>_<direction> is the neighbour, and is undefined off the grid.
  foreach(cell RANGE 15)
    set(next_${cell}_0 ${cell})
    set(bits 0)
    foreach(direction row_step col_step IN ZIP_LISTS directions row_steps col_steps)
      math(EXPR row "${cell} / 4 + ${row_step}")
      math(EXPR col "${cell} % 4 + ${col_step}")
      if("${row},${col}" MATCHES "^[0-3],[0-3]$")
        math(EXPR next_${cell}_${direction} "${row} * 4 + ${col}")
        math(EXPR bits "${bits} | 1 << (${direction} - 1)")
      endif()
    endforeach()
    string(APPEND exits "${bits},")
  endforeach()

  foreach(shark RANGE 15)
    foreach(direction RANGE 8)
      set(in_sight "")
      set(cell ${shark})
      while(direction AND DEFINED next_${cell}_${direction})
        set(cell ${next_${cell}_${direction}})
        list(APPEND in_sight ${cell})
      endwhile()

      set(destinations "")
      set(line "")
      foreach(cell RANGE 15)
        set(turned ${direction})
        while(turned AND (NOT DEFINED next_${cell}_${turned} OR next_${cell}_${turned} EQUAL shark))
          math(EXPR turned "${turned} % 8 + 1")
        endwhile()
        string(APPEND destinations "${next_${cell}_${turned}},")
        if(cell IN_LIST in_sight)
          string(APPEND line "255,")
        else()
          string(APPEND line "0,")
        endif()
      endforeach()
      string(APPEND destination_rows "[${shark}][${direction}] = {${destinations}},\n")
      string(APPEND line_rows "[${shark}][${direction}] = {${line}},\n")
    endforeach()
  endforeach()

  file(CONFIGURE OUTPUT ${path} CONTENT "/* Written by search_tables.cmake. */
static const lanes EXITS = {${exits}};
static const lanes DESTINATION[16][9] = {\n${destination_rows}};
static const lanes LINE_OF_SIGHT[16][9] = {\n${line_rows}};
")
endfunction()
