import java.io.*;
import java.lang.reflect.*;
import java.util.ResourceBundle;

/** Answers questions whose names are all arguments, so that only metadata can keep them. */
public class Described {
    static Object ask(String verb, String name, String member) throws Exception {
        ClassLoader loader = Described.class.getClassLoader();
        if (verb.equals("resource")) {
            InputStream in = loader.getResourceAsStream(name);
            return in == null ? null : new String(in.readAllBytes());
        } else if (verb.equals("bundle")) {
            return ResourceBundle.getBundle(name).getString(member);
        }
        Class<?> type = Class.forName(name);
        switch (verb) {
            case "call":
                return type.getMethod(member).invoke(type.getConstructor().newInstance());
            case "read":
                return type.getDeclaredField(member).get(null);
            case "count":
                return type.getDeclaredMethods().length;
            case "proxy":
                Class<?>[] both = {type, Class.forName(member)};
                return Proxy.newProxyInstance(loader, both, (self, method, given) -> "proxied");
            default:
                return ObjectStreamClass.lookup(type).getSerialVersionUID();
        }
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println(ask(arguments[0], arguments[1], arguments[arguments.length - 1]));
    }

    public static class Base {
        public String inherited() {
            return "from the base";
        }
    }

    public static class Modern {
        static int kept = 1, dropped = 2;

        public String kept() {
            return "modern";
        }

        public String dropped() {
            return "";
        }
    }

    public static class Legacy extends Base {}

    public static class Preserved extends Base {}

    public static class Named {
        static int value = 3;
    }

    public static class Users {
        static int value = 4;
    }

    public static class Conditional {}

    public static class Streamed implements Serializable {
        private static final long serialVersionUID = 5;
    }

    public static class Unstreamed implements Serializable {
        private static final long serialVersionUID = 6;
    }

    public static class Listed implements Serializable {
        private static final long serialVersionUID = 7;
    }

    interface First {}

    interface Second {}
}
