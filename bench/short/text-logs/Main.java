// Text work: building access logs with StringBuilder, then splitting, matching, replacing and
// counting words.
import java.util.*;
import java.util.regex.*;

public class Main {
    static final int ROUNDS = 105;

    static String generate(SplittableRandom random, String[] words) {
        StringBuilder sb = new StringBuilder();
        for (int line = 0; line < 5000; line++) {
            sb.append("node")
                    .append(random.nextInt(256))
                    .append(random.nextInt(5) == 0 ? " POST " : " GET ");
            for (int i = random.nextInt(4); i >= 0; i--)
                sb.append('/').append(words[random.nextInt(words.length)]);
            sb.append("?id=")
                    .append(random.nextInt(100_000))
                    .append(' ')
                    .append(200 + 100 * random.nextInt(4))
                    .append(" \"");
            for (int i = random.nextInt(6); i >= 0; i--)
                sb.append(words[random.nextInt(words.length)]).append(i > 0 ? ", " : "");
            sb.append("\"\n");
        }
        return sb.toString();
    }

    static String[] vocabulary(SplittableRandom random) {
        String[] words = new String[800];
        for (int i = 0; i < words.length; i++) {
            char[] letters = new char[3 + random.nextInt(7)];
            for (int k = 0; k < letters.length; k++) letters[k] = (char) ('a' + random.nextInt(26));
            words[i] = new String(letters);
        }
        return words;
    }

    public static void main(String[] args) {
        int rounds = args.length + ROUNDS;
        SplittableRandom random = new SplittableRandom(3);
        String[] words = vocabulary(random);
        Pattern entry =
                Pattern.compile("(\\w+) (GET|POST) ([/a-z]+)\\?id=(\\d+) (\\d{3}) \"([^\"]*)\"");
        Pattern comma = Pattern.compile(",\\s*"), vowels = Pattern.compile("[aeiou]+");
        Map<String, Integer> counts = new HashMap<>();
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            for (String line : generate(random, words).split("\n")) {
                Matcher m = entry.matcher(line);
                if (!m.matches()) throw new IllegalStateException(line);
                for (String word : comma.split(m.group(6)))
                    counts.merge(word.toUpperCase(Locale.ROOT), 1, Integer::sum);
                String path = String.join(".", m.group(3).substring(1).split("/"));
                String summary =
                        m.group(2)
                                + ":"
                                + vowels.matcher(path).replaceAll("_")
                                + ":"
                                + (Integer.parseInt(m.group(4)) + 1);
                checksum =
                        checksum * 31
                                + summary.hashCode()
                                + line.replace("node", "n").indexOf("id=");
            }
        }
        System.out.println("checksum " + checksum + " " + counts.hashCode());
    }
}
