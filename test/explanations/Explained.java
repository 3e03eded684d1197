/** Has a long and a short way to one method, a resource, and a class that reflection keeps. */
public class Explained {
    public static class Plugin implements Runnable {
        public void run() {
            far();
        }
    }

    static void far() {
        near();
    }

    static void near() {
        Helper.goal();
    }

    public static void main(String[] arguments) throws Exception {
        far();
        near();
        Class<?> named = Class.forName("Explained$" + (arguments.length > 0 ? "Gone" : "Plugin"));
        ((Runnable) named.getConstructor().newInstance()).run();
        System.out.println(Explained.class.getResourceAsStream("/notes.txt").read());
    }
}

class Helper {
    static void goal() {
        System.out.println("goal");
    }
}
