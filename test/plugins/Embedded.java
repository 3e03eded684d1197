package app;

import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.random.RandomGenerator;

/** Reads resources, bundles and services. With arguments, it looks up what they name. */
public class Embedded {
    public interface Tool {}

    public interface Broken {}

    public interface Unused {}

    public static class Saw implements Tool {}

    public static class Drill implements Tool {}

    public static class Idle implements Unused {}

    public static class Words_de extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"yes", "ja"}};
        }
    }

    public interface Stage {}

    public static class Spin implements Stage {}

    public static class Configured {}

    public static class Indexed {}

    public static class FormattedPart {}

    public static class SawSharpener {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Marked {}

    @Marked
    public static class Bearer {}

    static final class Manual {
        private final String name;

        Manual(String name) {
            this.name = name;
        }

        String text() throws IOException {
            return handedOn(name);
        }
    }

    static String read(InputStream stream) throws IOException {
        return stream == null ? null : new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }

    static String handedOn(String name) throws IOException {
        return name.isEmpty() ? "" : read(Embedded.class.getResourceAsStream(name));
    }

    static void resources() throws IOException {
        ClassLoader loader = Embedded.class.getClassLoader();
        System.out.println(handedOn("near.txt"));
        System.out.println(handedOn("/top level.txt"));
        System.out.println(handedOn("absent.txt"));
        System.out.println(handedOn("../top level.txt"));
        System.out.println(read(loader.getResourceAsStream("/top level.txt")));
        int page = Integer.parseInt("7");
        System.out.println(read(Embedded.class.getResourceAsStream("pages/" + page + ".html")));
        System.out.println(read(Embedded.class.getResourceAsStream("/" + page + ".txt")));
        System.out.println(read(loader.getResourceAsStream("lib/" + "ZWÖLF.txt".toLowerCase())));
        System.out.println(read(loader.getParent().getResourceAsStream("twice.txt")));
        for (URL url : Collections.list(loader.getResources("twice.txt"))) {
            System.out.println(read(url.openStream()) + url.openConnection().getContentLength());
        }
        URL url = loader.getResource("lib/empty");
        System.out.println(url.getPath().endsWith("/lib/empty") + read(url.openStream()));
        System.out.println(read(new URL(url, "zwölf.txt").openStream()));
        System.out.println(read(new URL(url.toString()).openStream()));
        System.out.println(Normalizer.normalize("é", Normalizer.Form.NFD).length());
    }

    static void computedResources() throws IOException {
        String seven = Integer.toString(7);
        System.out.println(handedOn(new StringBuilder("built/").append(seven).toString()));
        System.out.println(handedOn("joined/".concat(seven)));
        System.out.println(handedOn(String.format("formatted/%03d.txt", 7)));
        System.out.println(handedOn(Embedded.class.getSimpleName() + ".txt"));
        System.out.println(new Manual("manual.txt").text());
        for (String name : new String[] {"pages", "/lib/", "/app/Embedded.class", "/li"}) {
            System.out.println(Embedded.class.getResource(name) != null);
        }
        System.out.println(read(Embedded.class.getResource("/lib/").openStream()));
    }

    /** Hides a name from the build. */
    static String hidden(String backwards) {
        return new StringBuilder(backwards).reverse().toString();
    }

    static void computedClasses() throws Exception {
        Stage stage = (Stage) Class.forName(hidden("nipS$deddebmE.ppa")).getConstructor().newInstance();
        System.out.println(stage.getClass());
        System.out.println(Class.forName(hidden("reraeB$deddebmE.ppa")).getAnnotation(Marked.class));
        System.out.println(Class.forName(handedOn("parts.xml").split("'")[1]));
        InputStream index = Embedded.class.getResourceAsStream("/lib/index.bin");
        System.out.println(Class.forName(new DataInputStream(index).readUTF()));
        System.out.println(Class.forName(String.format("app.Embedded$%sPart", hidden("dettamroF"))));
        System.out.println(Class.forName(hidden("waS$deddebmE.ppa") + "Sharpener"));

        Class<?> untouched = Class.forName(hidden("daerhT.gnal.avaj"));
        try {
            untouched.getDeclaredField(hidden("never"));
        } catch (NoSuchFieldException absent) {
            System.out.println(absent);
        }
        try {
            untouched.getConstructor(int.class, Tool[].class);
        } catch (NoSuchMethodException absent) {
            System.out.println(absent);
        }
    }

    static void bundles() {
        for (Locale locale : new Locale[] {Locale.ROOT, Locale.GERMANY, Locale.JAPAN}) {
            ResourceBundle texts = ResourceBundle.getBundle("app.Texts", locale);
            System.out.println(texts.getLocale() + texts.getString("a") + texts.getString("b"));
        }
        ResourceBundle words = ResourceBundle.getBundle("app.Embedded$Words", Locale.GERMANY);
        System.out.println(words.getString("yes"));
        try {
            ResourceBundle.getBundle("app.Absent", Locale.ROOT);
        } catch (MissingResourceException missing) {
            System.out.println(missing.getMessage());
        }
    }

    static void services() {
        for (Tool tool : ServiceLoader.load(Tool.class)) {
            System.out.println(tool.getClass());
        }
        try {
            ServiceLoader.load(Broken.class).findFirst();
        } catch (ServiceConfigurationError error) {
            System.out.println(error.getMessage());
        }
        System.out.println(ServiceLoader.load(RandomGenerator.class).stream().count());
        System.out.println(ServiceLoader.loadInstalled(RandomGenerator.class).stream().count());
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            resources();
            computedResources();
            computedClasses();
            bundles();
            services();
        } else if (arguments[0].equals("resource")) {
            System.out.println(read(ClassLoader.getSystemResourceAsStream(arguments[1])));
        } else if (arguments[0].equals("class")) {
            System.out.println(Class.forName(arguments[1]).getConstructor().newInstance() != null);
        } else {
            System.out.println(read(new FileInputStream("secret.txt")));
        }
    }
}
