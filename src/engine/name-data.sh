#!/bin/sh
# Prints a header that names the files to embed. The compiler does not report embedded files as
# dependencies, so the header carries their checksum and changes whenever they do.
set -eu
echo "#define OF_WEIGHTS_FILE \"$1\""
echo "#define OF_BOOK_FILE \"$2\""
echo "/* $(cat "$1" "$2" | cksum) */"
