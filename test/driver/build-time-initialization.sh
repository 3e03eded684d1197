#!/bin/bash
# Pure initialisers run in the build, and each kind of impure one waits, with its cause under -v.
# shellcheck source=test/common.bash
. "$TEST_SOURCE/common.bash"

cat >Main.java <<'JAVA'
import java.util.*;

public class Main {
    static class Squares {
        static final int[] TABLE = new int[100];
        static int counter = 5;
        static { for (int i = 0; i < 100; i++) TABLE[i] = i * i; }
    }
    enum Suit { CLUBS { @Override int rank() { return 7; } }, HEARTS; int rank() { return 1; } }
    static class Index {
        static final Map<String, Suit> BY_NAME = new HashMap<>();
        static { for (Suit suit : Suit.values()) BY_NAME.put("the " + suit.name(), suit); }
    }
    static class ReadsStatic { static final int SEEN = Squares.counter; }
    static class ReadsArray { static final int SEEN = Squares.TABLE[3]; }
    static class Writes { static int own = 1; static { own++; Squares.counter = 99; } }
    static class Clock { static final long NOW = System.nanoTime(); }
    static class Child extends Clock { static int value = 4; }
    static class Ping { static int value = Pong.value + 1; }
    static class Pong { static int value = Ping.value + 10; }
    static class Slow {
        static int sum;
        static { for (int i = 0; i < 20_000_000; i++) sum += i; }
    }
    static class Large { static final byte[] BUFFER = new byte[8 << 20]; }

    public static void main(String[] args) {
        Squares.counter = 6;
        Squares.TABLE[3] = -9;
        System.out.println(Squares.TABLE[9] + " " + Index.BY_NAME.get("the CLUBS").rank());
        System.out.println(ReadsStatic.SEEN + " " + ReadsArray.SEEN + " " + Squares.counter);
        System.out.println(Writes.own + " " + Squares.counter + " " + Child.value);
        System.out.println(Pong.value + " " + Ping.value + " " + Slow.sum + " " + Large.BUFFER.length);
    }
}
JAVA
javac -d classes Main.java
"$AOTC" -v -O0 --verify-graphs -cp classes Main -o image 2>build.log

expect_no_line 'Main.(Squares|Suit|Index) is initialised at run time' build.log
waits() {
    expect_line "Main.$1 is initialised at run time: .*$2" build.log
}
waits ReadsStatic 'reads Main.Squares.counter, which can change'
waits ReadsArray 'reads an object that it did not make, of type int'
waits Writes 'sets Main.Squares.counter'
waits Clock 'calls '
waits Child 'its supertype Main.Clock'
waits Ping 'needs Main.Pong'
waits Pong 'needs Main.Ping'
waits Slow 'takes too long'
waits Large 'too large an array'

diff <("$JDK_HOME/bin/java" -cp classes Main) <(./image)
