# Run with -P. Writes a header to OUTPUT that defines BUILD_ID as a hash of the files in INPUTS.
set(hashes "")
foreach(path IN LISTS INPUTS)
  file(SHA1 "${path}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA1 hash "${hashes}")
file(WRITE "${OUTPUT}" "#define BUILD_ID \"${hash}\"\n")
