import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints the commonest long words of a file, with records, streams and regular expressions. */
public class WordCount {
    private static final Pattern LONG_WORD = Pattern.compile("\\p{L}{6,}");

    record Entry(String word, long count) {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            System.err.println("usage: wordcount FILE");
            System.exit(2);
        }
        String text = Files.readString(Path.of(arguments[0])).toLowerCase(Locale.ROOT);
        Map<String, Long> counts = LONG_WORD.matcher(text).results()
                .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
        counts.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(Entry::count).reversed().thenComparing(Entry::word))
                .limit(5)
                .forEach(entry -> System.out.printf("%4d %s%n", entry.count(), entry.word()));
    }
}
