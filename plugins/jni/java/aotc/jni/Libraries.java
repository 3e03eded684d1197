package aotc.jni;

import aotc.jdk.Build;
import aotc.jdk.LibraryLoader;
import aotc.jdk.Memory;
import aotc.jdk.SharedLibraries;
import aotc.jdk.Tree;
import java.io.File;
import java.io.IOException;
import java.util.Locale;

/** Loads native libraries, and finds functions in them. None is ever unloaded. */
final class Libraries extends LibraryLoader {
    /** A shared library has its canonical path for a name, and a linked one has no handle. */
    private record Library(String name, long handle, Library older) {
        long find(String symbol) {
            if (handle != 0) {
                return SharedLibraries.find(handle, symbol);
            }
            LinkedSymbol linked = LinkedSymbol.find(name, symbol);
            return linked == null ? 0 : linked.address();
        }
    }

    /** Lookups take no lock, as a JNI_OnLoad may wait for a thread that makes one. */
    private static volatile Library newest;

    private long machine;

    /** That of libawt, which is also found through each library that needs it and has none. */
    private long skippedOnLoad;

    /** The oldest library that has the function counts. Returns 0 if none has. */
    static long find(String symbol) {
        long found = 0;
        for (Library each = newest; each != null; each = each.older) {
            long own = each.find(symbol);
            found = own != 0 ? own : found;
        }
        return found;
    }

    @Override
    protected long lookUp(String symbol) {
        return find(symbol);
    }

    @Override
    protected void runPrelude(Class<?> owner, String method) {
        NativeMethod prelude = NativeMethod.find(owner, method, "()V");
        long function = prelude == null ? 0 : prelude.address();
        if (function != 0) {
            Jni.callPrelude(function, Jni.begin(), Jni.pass(owner));
            Jni.end(0);
        }
    }

    static void load(CarriedLibrary library) {
        Libraries loader = (Libraries) get("");
        synchronized (loader) {
            loader.start();
            library.load(loader);
        }
    }

    /**
     * The JNI_OnLoad of libawt looks for its toolkit beside its own file, which it does not have. All
     * else that matters there is to set a variable that the other libraries share.
     */
    void adopt(String name, long handle) {
        Library library = new Library(name, handle, newest);
        if (name.equals("libawt.so")) {
            Memory.putLong(null, library.find("jvm"), machine);
            skippedOnLoad = library.find("JNI_OnLoad");
        }
        initialize(library);
    }

    @Override
    public void loadFile(String path) {
        File file = new File(path);
        if (!file.isAbsolute()) {
            throw new UnsatisfiedLinkError("Expecting an absolute path of the library: " + path);
        }
        String name = file.getName();
        boolean isUsual = name.startsWith("lib") && name.endsWith(".so");
        if (!(isUsual && loadLinked(name.substring(3, name.length() - 3))) && !loadShared(file)) {
            throw new UnsatisfiedLinkError("Can't load library: " + file);
        }
    }

    @Override
    public void loadNamed(String name) {
        if (name.indexOf('/') >= 0) {
            throw new UnsatisfiedLinkError(
                    "Directory separator should not appear in library name: " + name);
        } else if (loadLinked(name)) {
            return;
        }
        String folders = SystemProperties.initial("java.library.path");
        for (int start = 0; start <= folders.length() && !folders.isEmpty(); ) {
            int end = (folders + ":").indexOf(':', start);
            String folder = end > start ? folders.substring(start, end) : ".";
            if (loadShared(new File(folder, "lib" + name + ".so"))) {
                return;
            }
            start = end + 1;
        }
        throw new UnsatisfiedLinkError("no " + name + " in java.library.path: " + folders);
    }

    private synchronized boolean loadLinked(String name) {
        if (LinkedSymbol.find(name, null) == null) {
            return false;
        } else if (!isLoaded(name)) {
            start();
            initialize(new Library(name, 0, newest));
        }
        return true;
    }

    /** Returns false if there is no such file. */
    private synchronized boolean loadShared(File file) {
        String path;
        try {
            path = file.exists() ? file.getCanonicalPath() : null;
        } catch (IOException unresolved) {
            return false;
        }
        if (path == null || isLoaded(path)) {
            return path != null;
        }
        start();
        long handle = open(path);
        String failure = handle == 0 ? SharedLibraries.failure() : null;
        if (failure != null && failure.startsWith("libjvm.so:")) {
            CarriedLibrary.machine.load(this);
            handle = open(path);
            failure = SharedLibraries.failure();
        }
        if (handle == 0) {
            throw new UnsatisfiedLinkError(path + ": " + failure);
        }
        initialize(new Library(path, handle, newest));
        return true;
    }

    private static long open(String path) {
        Tree.Node node = Tree.has(path) && !Build.isStatic() ? Tree.nodeAt(path) : null;
        return node == null || node.isFolder()
                ? SharedLibraries.open(path)
                : SharedLibraries.open("library", node.contents(), false);
    }

    private static boolean isLoaded(String name) {
        Library each = newest;
        while (each != null && !each.name.equals(name)) {
            each = each.older;
        }
        return each != null;
    }

    private void start() {
        if (machine == 0) {
            machine = Jni.start(Build.release() < 21 ? 0xa0000 : Build.release() < 25 ? 0x150000 : 0x180000);
        }
        if (machine == 0) {
            throw new OutOfMemoryError("unable to prepare for native threads");
        }
    }

    /** Its natives can be called while JNI_OnLoad runs, but not once that has failed. */
    private void initialize(Library library) {
        newest = library;
        long onLoad = library.handle == 0 ? library.find("JNI_OnLoad_" + library.name) : 0;
        onLoad = onLoad != 0 ? onLoad : library.find("JNI_OnLoad");
        if (onLoad == 0 || onLoad == skippedOnLoad) {
            return;
        }
        try {
            Jni.begin();
            int version = Jni.callOnLoad(onLoad, machine, 0);
            Jni.end(0);
            if (!Jni.supports(version)) {
                String digits = Long.toHexString(1L << 32 | Integer.toUnsignedLong(version));
                throw new UnsatisfiedLinkError(
                        "unsupported JNI version 0x" + digits.substring(1).toUpperCase(Locale.ROOT)
                                + " required by " + library.name);
            }
        } catch (Throwable failure) {
            newest = without(library, newest);
            throw failure;
        }
    }

    private static Library without(Library failed, Library list) {
        return list.name.equals(failed.name)
                ? list.older
                : new Library(list.name, list.handle, without(failed, list.older));
    }
}
