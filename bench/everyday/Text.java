import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Strings, in Latin-1 and beyond it, short and long. */
final class Text {
    private Text() {}

    static void addAll() {
        addForScript("Latin", "order ", "The quick brown Fox jumps over the lazy dog. ");
        addForScript("Cyrillic", "заказ ", "Съешь же ещё этих мягких французских булок. ");
        addPatterns();
        MessageFormat message = new MessageFormat("{0} has {1} items", Locale.ROOT);
        Everyday.add("String.format", i -> String.format(Locale.ROOT, "%s: %5d %.2f", "row", i, i / 8.0).length());
        Everyday.add("MessageFormat", i -> message.format(new Object[] {"cart", i}).length());
        Everyday.add("String.join", i -> String.join(", ", "a", "bc", "def", "ghij").length());
        Everyday.add("String.intern", i -> ("key" + (i & 63)).intern().length());
        String[] days = {"mon", "tue", "wed", "thu"};
        Everyday.add("switch on a string", i -> switch (days[i & 3]) {
            case "mon" -> 1;
            case "tue", "wed" -> 2;
            default -> 3;
        });
    }

    private static void addForScript(String script, String word, String sentence) {
        String[] words = variants(word);
        String[] copies = variants(word);
        String[] pages = variants(sentence.repeat(24));
        String[] pageCopies = variants(sentence.repeat(24));
        byte[] wordBytes = words[0].getBytes(UTF_8);
        byte[] pageBytes = pages[0].getBytes(UTF_8);
        char[] pageChars = pages[0].toCharArray();
        String ending = pages[0].substring(pages[0].length() - 6, pages[0].length() - 1) + "3";
        String prefix = script + ": ";
        Everyday.add(prefix + "equals, short", i -> words[i & 7].equals(copies[i & 3]) ? 1 : 0);
        Everyday.add(prefix + "equals, long", i -> pages[i & 7].equals(pageCopies[i & 3]) ? 1 : 0);
        Everyday.add(prefix + "compareTo, short", i -> words[i & 7].compareTo(copies[i & 3]));
        Everyday.add(prefix + "compareTo, long", i -> pages[i & 7].compareTo(pageCopies[i & 3]));
        Everyday.add(prefix + "equalsIgnoreCase", i -> words[i & 7].equalsIgnoreCase(copies[i & 3]) ? 1 : 0);
        Everyday.add(prefix + "startsWith", i -> words[i & 7].startsWith(word) ? 1 : 0);
        Everyday.add(prefix + "indexOf a character", i -> pages[i & 7].indexOf('3'));
        Everyday.add(prefix + "indexOf a string", i -> pages[i & 7].indexOf(ending));
        Everyday.add(prefix + "hashCode, long", i -> new String(pageChars).hashCode());
        Everyday.add(prefix + "charAt in a loop", i -> countSpaces(pages[i & 7]));
        Everyday.add(prefix + "substring", i -> Everyday.keep(pages[i & 7].substring(i & 15, 40)));
        Everyday.add(prefix + "concatenation", i -> Everyday.keep(words[i & 7] + i + word));
        Everyday.add(prefix + "StringBuilder", i -> Everyday.keep(build(words, i)));
        Everyday.add(prefix + "toUpperCase, short", i -> Everyday.keep(words[i & 7].toUpperCase(Locale.ROOT)));
        Everyday.add(prefix + "toLowerCase, long", i -> Everyday.keep(pages[i & 7].toLowerCase(Locale.ROOT)));
        Everyday.add(prefix + "replace", i -> Everyday.keep(pages[i & 7].replace(". ", "! ")));
        Everyday.add(prefix + "split", i -> sentence.split(" ").length);
        Everyday.add(prefix + "strip", i -> Everyday.keep(sentence.strip()));
        Everyday.add(prefix + "to UTF-8, short", i -> Everyday.keep(words[i & 7].getBytes(UTF_8)));
        Everyday.add(prefix + "to UTF-8, long", i -> Everyday.keep(pages[i & 7].getBytes(UTF_8)));
        Everyday.add(prefix + "from UTF-8, short", i -> Everyday.keep(new String(wordBytes, UTF_8)));
        Everyday.add(prefix + "from UTF-8, long", i -> Everyday.keep(new String(pageBytes, UTF_8)));
    }

    private static void addPatterns() {
        Pattern address = Pattern.compile("([a-z0-9._]+)@([a-z]+\\.)+(com|org)");
        Pattern number = Pattern.compile("\\d+");
        String[] addresses = variants("first.last@mail.example.org");
        String line = "2024-03-01 12:00:07 GET /items/4711 200 5120 bytes in 12 ms";
        Everyday.add("regex: compile", i -> Everyday.keep(Pattern.compile("(\\w+)=(\\d+|true)")));
        Everyday.add("regex: lookingAt", i -> address.matcher(addresses[i & 7]).lookingAt() ? 1 : 0);
        Everyday.add("regex: find all", i -> countMatches(number.matcher(line)));
        Everyday.add("regex: replaceAll", i -> number.matcher(line).replaceAll("#").length());
    }

    private static String[] variants(String stem) {
        String[] variants = new String[8];
        for (int i = 0; i < variants.length; i++) {
            variants[i] = stem + i;
        }
        return variants;
    }

    private static int countSpaces(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += text.charAt(i) == ' ' ? 1 : 0;
        }
        return count;
    }

    private static String build(String[] words, int number) {
        StringBuilder text = new StringBuilder();
        for (String word : words) {
            text.append(word).append(number).append(',');
        }
        return text.toString();
    }

    private static int countMatches(Matcher matcher) {
        int count = 0;
        while (matcher.find()) {
            count++;
        }
        return count;
    }
}
