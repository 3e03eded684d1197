package app;

import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.ServiceLoader;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import library.Service;

public class Main {
    static final Module OWN = Main.class.getModule(), LIBRARY = Service.class.getModule();

    static void probe(Callable<Object> probe) {
        try {
            System.out.println(probe.call());
        } catch (Exception | Error e) {
            System.out.println(e);
        }
    }

    static Object read(Field field, Object holder) throws Exception {
        field.setAccessible(true);
        return field.get(holder);
    }

    static String text(InputStream in) throws Exception {
        return in == null ? null : new String(in.readAllBytes()).trim();
    }

    static void names() {
        Module automatic = plain.Helper.class.getModule();
        probe(() -> OWN + " " + OWN.getDescriptor().toNameAndVersion() + " " + OWN.getDescriptor().mainClass());
        probe(() -> new TreeSet<>(LIBRARY.getPackages()) + " " + (LIBRARY.getClassLoader() == ClassLoader.getSystemClassLoader()));
        probe(() -> automatic.getDescriptor() + " " + automatic.getDescriptor().provides() + automatic.isOpen("plain"));
        probe(() -> new Throwable().getStackTrace()[0]);
        probe(() -> (Runnable) (Object) new Service.Vault());
        probe(() -> System.getProperty("jdk.module.main") + " '" + System.getProperty("java.class.path") + "'");
        probe(() -> ModuleLayer.boot().findModule("provider") + " " + ModuleLayer.boot().findModule("java.sql.rowset"));
        probe(() -> Main.class.getPackage().isSealed() + " " + Class.forName(LIBRARY, "library.Service"));
    }

    static void access() {
        Optional<Module> provider = ModuleLayer.boot().findModule("provider");
        probe(() -> OWN.canRead(LIBRARY) + " " + OWN.canRead(java.util.logging.Level.class.getModule()) + " "
                + OWN.canRead(provider.get()) + " " + LIBRARY.canRead(OWN) + " " + OWN.addReads(provider.get()).canRead(provider.get()));
        probe(() -> LIBRARY.isExported("library.friendly", provider.get()) + " " + LIBRARY.isExported("library.friendly", OWN));
        probe(() -> library.hidden.Secret.tell());
        probe(() -> Class.forName("library.hidden.Secret").getMethod("tell").invoke(null));
        probe(() -> read(Class.forName("library.opened.Bean").getDeclaredField("count"), null));
        probe(() -> read(Service.Vault.class.getDeclaredField("secret"), new Service.Vault()));
        probe(() -> read(String.class.getDeclaredField("hash"), ""));
        probe(() -> OWN.isOpen("app", LIBRARY) + " " + OWN.addOpens("app", LIBRARY).isOpen("app", LIBRARY) + " " + OWN.isOpen("app"));
        probe(() -> ((Service) Proxy.newProxyInstance(OWN.getClassLoader(), new Class<?>[] {Service.class}, (p, m, a) -> "proxy")).name());
    }

    static void services() {
        probe(() -> ServiceLoader.load(Service.class).stream().map(each -> each.type() + ": " + each.get().name()).toList());
        probe(() -> ServiceLoader.load(Runnable.class).stream().map(ServiceLoader.Provider::type).toList());
        probe(() -> ServiceLoader.load(Comparable.class).findFirst());
        probe(() -> OWN.addUses(Comparable.class) + " " + ServiceLoader.load(Comparable.class).findFirst());
    }

    static void resources() {
        probe(() -> text(LIBRARY.getResourceAsStream("library/hidden/note.txt")));
        probe(() -> text(LIBRARY.getResourceAsStream("library/opened/note.txt")));
        probe(() -> text(Service.class.getResourceAsStream("/META-INF/note.txt")));
        probe(() -> text(ClassLoader.getSystemResourceAsStream("library/hidden/note.txt")));
        probe(() -> text(ClassLoader.getSystemResourceAsStream("library/opened/note.txt")));
        probe(() -> text(Main.class.getResource("words.properties").openStream()));
        probe(() -> ResourceBundle.getBundle("app.words").getString("word"));
    }

    public static void main(String[] arguments) {
        names();
        access();
        services();
        resources();
    }
}
