"""aotc --shared Words.java -o libwords.so && python3 count.py TEXT..."""

import ctypes
import sys

library = ctypes.CDLL("./libwords.so")
library.words_new.restype = ctypes.c_uint64
library.words_commonest.restype = ctypes.POINTER(ctypes.c_char)
library.words_error.restype = ctypes.c_char_p


def commonest(texts: list[str]) -> str:
    words = ctypes.c_uint64(library.words_new())
    for text in texts:
        library.words_add(words, text.encode())
    result = library.words_commonest(words)
    answer: bytes = ctypes.string_at(result) if result else library.words_error()
    library.words_free(result)
    library.words_release(words)
    return answer.decode()


print(commonest(sys.argv[1:]))
