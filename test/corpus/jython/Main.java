import java.util.Properties;
import org.python.util.PythonInterpreter;

public final class Main {
    public static void main(String[] arguments) {
        Properties settings = new Properties();
        settings.put("python.import.site", "false");
        settings.put("python.cachedir.skip", "true");
        settings.put("python.home", "/usr/share/jython");
        PythonInterpreter.initialize(System.getProperties(), settings, arguments);
        try (PythonInterpreter python = new PythonInterpreter()) {
            python.execfile("script.py");
        }
    }
}
