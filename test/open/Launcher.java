import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Runs a program that its own build has not seen: {@code Launcher FOLDER CLASS ARGUMENT...}. */
public final class Launcher {
    public static void main(String[] arguments) throws Throwable {
        ClassLoader loader = new URLClassLoader(new URL[] {new File(arguments[0]).toURI().toURL()});
        Thread.currentThread().setContextClassLoader(loader);
        Method main = loader.loadClass(arguments[1]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
