# Signals run the shutdown hooks and a program's own handlers, and dead direct buffers give their
# memory back.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

cat >Server.java <<'JAVA'
import java.nio.ByteBuffer;
import sun.misc.Signal;
import sun.misc.SignalHandler;

public class Server {
    static SignalHandler earlier;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 100; i++) {
            ByteBuffer.allocateDirect(4 << 20);
        }
        if (args[0].equals("chain")) {
            earlier = Signal.handle(new Signal("TERM"), signal -> {
                System.out.println("handled " + signal);
                earlier.handle(signal);
            });
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        System.out.println("ready");
        Thread.sleep(60_000);
    }
}
JAVA
javac -d classes Server.java 2>warnings
"$AOTC" -q -O0 -Xmx32m -cp classes Server -o server

# stop MODE SIGNAL STATUS. A shell makes its background jobs ignore SIGINT, which env undoes.
stop() {
    local line status=0 process
    rm -f pipe && mkfifo pipe
    env --default-signal ./server "$1" >pipe &
    process=$!
    {
        read -r line
        [[ $line == ready ]] || fail "the server did not start"
        kill "-$2" $process
        cat >output
    } <pipe
    wait $process || status=$?
    ((status == $3)) || fail "SIG$2 gave status $status, not $3"
    expect_line '^hook$' output
}

stop plain TERM 143
stop plain INT 130
stop plain HUP 129
stop chain TERM 143
expect_line '^handled SIGTERM$' output
