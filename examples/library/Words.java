import aotc.export.CEntryPoint;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A library that counts words, for C and Python to call. */
public final class Words {
    private final Map<String, Integer> counts = new TreeMap<>();

    @CEntryPoint("words_new")
    static Words create() {
        return new Words();
    }

    @CEntryPoint("words_add")
    static int add(Words words, String text) {
        for (String word : text.toLowerCase(Locale.ROOT).split("\\P{L}+")) {
            words.counts.merge(word, 1, Integer::sum);
        }
        return words.counts.size();
    }

    @CEntryPoint("words_commonest")
    static String commonest(Words words) {
        return words.counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow().getKey();
    }
}
