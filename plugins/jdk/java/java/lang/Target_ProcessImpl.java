package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Events;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.util.Arrays;

/** Starts children itself, with no helper program. */
@TargetClass(ProcessImpl.class)
final class Target_ProcessImpl {
    private static final int STANDARD_COUNT = 3;

    /**
     * The descriptors are the child's standard ones, with -1 for a new pipe. They become the
     * parent's ends of those pipes, or else -1.
     */
    @Native
    private int forkAndExec(
            int mechanism,
            byte[] helper,
            byte[] program,
            byte[] arguments,
            int argumentCount,
            byte[] variables,
            int variableCount,
            byte[] directory,
            int[] descriptors,
            boolean mergesErrors)
            throws IOException {
        byte[] words = Arrays.copyOf(program, program.length + arguments.length);
        System.arraycopy(arguments, 0, words, program.length, arguments.length);
        int[] childs = descriptors.clone();
        int result = makePipes(childs, descriptors);
        if (result == 0) {
            int[] standard = {childs[0], childs[1], childs[mergesErrors ? 1 : 2]};
            int count = argumentCount + 1;
            result = Posix.spawn(words, count, variables, variableCount, directory, standard);
        }
        for (int i = 0; i < STANDARD_COUNT; i++) {
            if (descriptors[i] != -1) {
                Posix.close(childs[i]);
                if (result < 0) {
                    Posix.close(descriptors[i]);
                }
            }
        }
        if (result < 0) {
            throw new IOException(
                    Build.isAtLeast("21.0.9")
                            ? "Exec failed, error: " + -result + " (" + Posix.message(result) + ") "
                            : "error=" + -result + ", " + Posix.message(result));
        }
        return result;
    }

    private static int makePipes(int[] childs, int[] parents) {
        Arrays.fill(parents, -1);
        int[] ends = new int[2];
        for (int i = 0; i < STANDARD_COUNT; i++) {
            if (childs[i] == -1) {
                int result = Events.pipe(ends);
                if (result < 0) {
                    return result;
                }
                childs[i] = ends[i == 0 ? 0 : 1];
                parents[i] = ends[i == 0 ? 1 : 0];
            }
        }
        return 0;
    }
}
