# SIGQUIT prints every thread's stack and the program goes on; a crash prints its own.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Dumps.java <<'END'
import jdk.internal.misc.Unsafe;

public class Dumps {
    static volatile long spins;

    static void spin() {
        System.out.println("ready");
        while (true) spins++;
    }

    static synchronized void hold() {
        Thread late = new Thread(Dumps::hold, "spät");
        late.start();
        while (late.getState() != Thread.State.BLOCKED) Thread.yield();
        spin();
    }

    static void crash() {
        Unsafe.getUnsafe().setMemory(8, 4096, (byte) 1);
    }

    public static void main(String[] arguments) throws InterruptedException {
        switch (arguments[0]) {
            case "spin" -> spin();
            case "hold" -> hold();
            case "crash" -> crash();
            default -> {
                System.out.println("ready");
                while (true) Thread.sleep(1000);
            }
        }
    }
}
END
javac --add-exports java.base/jdk.internal.misc=ALL-UNNAMED -d classes Dumps.java
"$AOTC" -q --add-exports java.base/jdk.internal.misc=ALL-UNNAMED -cp classes Dumps -o dumps

# dump MODE PATTERN asks twice, and waits each time for a line that matches.
dump() {
    local count status=0
    : >output
    ./dumps "$1" >output &
    trap 'kill -KILL $!' EXIT
    await_lines '^ready$' 1 output
    for count in 1 2; do
        kill -QUIT $!
        await_lines "$2" $count output
    done
    kill -TERM $!
    wait $! || status=$?
    trap - EXIT
    ((status == 143)) || fail "SIGTERM gave status $status"
}

dump spin 'at Dumps\.main\(Dumps\.java:24\)'
expect_line '^"main"$' output
dump sleep 'at Dumps\.main\(Dumps\.java:2[89]\)'
dump hold '- waiting to lock <0x[0-9a-f]+> \(a java\.lang\.Class\)'
expect_line 'at Dumps\.spin\(Dumps\.java:[78]\)' output
expect_line '- locked <0x' output
expect_line '^"spät"$' output

status=0
(ulimit -c 0 && exec ./dumps crash) 2>errors || status=$?
((status == 128 + 11)) || fail "the crash gave status $status"
expect_line '^dumps: fatal signal SIGSEGV in thread "main"$' errors
expect_line 'at Dumps\.crash\(Dumps\.java:19\)' errors
