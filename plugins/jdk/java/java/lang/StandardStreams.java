package java.lang;

import aotc.jdk.Accessor;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.ProcessLocale;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** System.in, out and err. Each is made on first use, unless it was set before that. */
final class StandardStreams {
    private static final int BUFFER_SIZE = 8192;

    private static InputStream in;
    private static PrintStream out;
    private static PrintStream err;
    private static InputStream initialIn;
    private static PrintStream initialErr;

    // A program may set a stream to null, so null cannot mean that there is none yet.
    private static volatile boolean hasIn;
    private static volatile boolean hasOut;
    private static volatile boolean hasErr;

    private StandardStreams() {}

    @Accessor(owner = "java.lang.System", field = "in")
    static InputStream in() {
        if (!hasIn) {
            openIn();
        }
        return in;
    }

    @Accessor(owner = "java.lang.System", field = "out")
    static PrintStream out() {
        if (!hasOut) {
            openOut();
        }
        return out;
    }

    @Accessor(owner = "java.lang.System", field = "err")
    static PrintStream err() {
        if (!hasErr) {
            openErr();
        }
        return err;
    }

    @Accessor(owner = "java.lang.System", field = "initialIn", since = 21)
    static synchronized InputStream initialIn() {
        if (initialIn == null) {
            initialIn = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
        }
        return initialIn;
    }

    @Accessor(owner = "java.lang.System", field = "initialErr", since = 25)
    static synchronized PrintStream initialErr() {
        if (initialErr == null) {
            initialErr = open(FileDescriptor.err, SystemProperties.streamEncoding(2));
        }
        return initialErr;
    }

    static synchronized void setIn(InputStream stream) {
        in = stream;
        hasIn = true;
    }

    static synchronized void setOut(PrintStream stream) {
        out = stream;
        hasOut = true;
    }

    static synchronized void setErr(PrintStream stream) {
        err = stream;
        hasErr = true;
    }

    @Effects(Effect.NEVER_INLINE)
    private static synchronized void openIn() {
        if (!hasIn) {
            setIn(initialIn());
        }
    }

    @Effects(Effect.NEVER_INLINE)
    private static synchronized void openOut() {
        if (!hasOut) {
            setOut(open(FileDescriptor.out, SystemProperties.streamEncoding(1)));
        }
    }

    @Effects(Effect.NEVER_INLINE)
    private static synchronized void openErr() {
        if (!hasErr) {
            setErr(initialErr());
        }
    }

    private static PrintStream open(FileDescriptor descriptor, String encoding) {
        Charset charset =
                encoding == null ? Charset.defaultCharset() : ProcessLocale.charsetNamed(encoding);
        FileOutputStream file = new FileOutputStream(descriptor);
        return new PrintStream(new BufferedOutputStream(file, BUFFER_SIZE), true, charset);
    }
}
