# Run with cmake -P. It writes the bytes of the file INPUT to OUTPUT as the items of a C array.
file(READ "${INPUT}" hex HEX)
string(REPEAT ".." 64 line)
string(REGEX REPLACE "(${line})" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f].)" "0x\\1," items "${hex}")
file(WRITE "${OUTPUT}" "${items}\n")
