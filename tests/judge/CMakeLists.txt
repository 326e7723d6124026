# These stand for people's own programs, so they link nothing of ours. A sanitizer would change
# how they crash and how much memory they use.
foreach(program IN ITEMS solver unruly)
  add_executable(${program} programs/${program}.c)
  set_target_properties(${program} PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
endforeach()
