package aotc.jdk;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import sun.nio.cs.CharsetCatalog;

/** The encoding and the locale that the process's environment selects, as java finds them. */
public final class ProcessLocale {
    private static String encoding;
    private static Charset charset;

    private ProcessLocale() {}

    /** The value of sun.jnu.encoding and native.encoding, and the default of file.encoding. */
    public static String encoding() {
        String name = encoding;
        if (name == null) {
            name = CStrings.readName(codeset());
            // Linux's EUC-JP lacks the characters of JIS X 0212.
            encoding = name = name.equals("EUC-JP") ? "EUC-JP-LINUX" : name;
        }
        return name;
    }

    /** The charset of arguments, file names and the environment. */
    public static Charset charset() {
        Charset known = charset;
        if (known == null) {
            charset = known = charsetNamed(encoding());
        }
        return known;
    }

    /** A charset as java finds it while it starts: one of java.base's, or else UTF-8. */
    public static Charset charsetNamed(String name) {
        Charset found = CharsetCatalog.findInBase(name);
        return found != null ? found : StandardCharsets.UTF_8;
    }

    /**
     * The language, script, country and variant of the locale for formats or for messages. All but
     * the language may be null.
     */
    public static String[] parts(boolean forFormats) {
        // The name has the form language_COUNTRY.codeset@modifier.
        String name = CStrings.readName(localeName(forFormats));
        if (name.equals("C") || name.equals("POSIX")) {
            name = "en_US";
        }
        String modifier = after(name, '@');
        String place = before(before(name, '@'), '.');
        String language = before(place, '_');
        return new String[] {
            language.equals("C") || language.equals("POSIX") ? "en" : language,
            modifier == null ? null : script(modifier),
            after(place, '_'),
            "nynorsk".equals(modifier) ? "NY" : "valencia".equals(modifier) ? modifier : null
        };
    }

    private static String script(String modifier) {
        return switch (modifier) {
            case "arabic", "Arab" -> "Arab";
            case "cyrillic", "Cyrl" -> "Cyrl";
            case "devanagari", "Deva" -> "Deva";
            case "iqtelif", "latin", "Latn" -> "Latn";
            case "Hans", "Hant" -> modifier;
            default -> null;
        };
    }

    private static String before(String text, char separator) {
        int index = text.indexOf(separator);
        return index < 0 ? text : text.substring(0, index);
    }

    private static String after(String text, char separator) {
        int index = text.indexOf(separator);
        return index < 0 ? null : text.substring(index + 1);
    }

    @CFunction("aotc_locale_codeset")
    private static native long codeset();

    @CFunction("aotc_locale_name")
    private static native long localeName(boolean forFormats);
}
