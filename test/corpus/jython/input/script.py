import json
import re
from java.util import ArrayList, Collections, Comparator


class ByLength(Comparator):
    def compare(self, left, right):
        return len(left) - len(right) or cmp(left, right)


def primes(limit):
    for number in range(2, limit):
        if all(number % each for each in range(2, number)):
            yield number


words = ArrayList(re.findall(r"\w+", "the quick brown fox jumps over a lazy dog"))
Collections.sort(words, ByLength())
print(json.dumps({"words": list(words), "primes": list(primes(40))}, sort_keys=True))
