package aotc.jdk;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.util.prefs.FileSystemPreferences")
final class Target_FileSystemPreferences {
    /** Gives the descriptor, or else 0 and errno. */
    @Native
    private static int[] lockFile0(String path, int mode, boolean isShared) {
        int flags = isShared ? Posix.O_RDONLY : Posix.O_WRONLY | Posix.O_CREAT;
        int descriptor = Posix.open(Posix.AT_FDCWD, CStrings.encode(path), flags, mode);
        if (descriptor < 0) {
            return new int[] {0, -descriptor};
        }
        int result = Posix.lock(descriptor, isShared ? Posix.F_RDLCK : Posix.F_WRLCK, 0, 0, false);
        if (result < 0) {
            Posix.close(descriptor);
            return new int[] {0, -result};
        }
        return new int[] {descriptor, 0};
    }

    /** Closing a file releases its lock. */
    @Native
    private static int unlockFile0(int descriptor) {
        return -Posix.close(descriptor);
    }

    @Native
    private static int chmod(String path, int mode) {
        return -Posix.changeMode(Posix.AT_FDCWD, CStrings.encode(path), 0, mode);
    }
}
