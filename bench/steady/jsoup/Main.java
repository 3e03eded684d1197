import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.safety.Safelist;

import java.util.SplittableRandom;

/** Parses, selects from and cleans generated pages. */
public class Main {
    static String page(SplittableRandom random) {
        StringBuilder html =
                new StringBuilder("<!doctype html><title>Stock &amp; prices</title><body>");
        for (int i = 0; i < 120; i++) {
            int n = random.nextInt(1000);
            html.append(
                    switch (n % 4) {
                        case 0 ->
                                "<div class='card c"
                                        + n % 7
                                        + "'><h2>Item "
                                        + n
                                        + "</h2><p>Some <b>bold</b> and <i>unclosed text</div>";
                        case 1 ->
                                "<table><tr><td>"
                                        + n
                                        + "<td><a href='/item/"
                                        + n
                                        + "?a=1&amp;b=2'>more</a></table>";
                        case 2 ->
                                "<ul><li>one<li>two &eacute; "
                                        + n
                                        + "<li><img src=x"
                                        + n
                                        + ".png alt=\"picture\"></ul>";
                        default ->
                                "<form><input name=q"
                                        + n
                                        + " value='"
                                        + n
                                        + "'><script>var a = "
                                        + n
                                        + " < 3;</script></form>";
                    });
        }
        return html.toString();
    }

    public static void main(String[] args) throws Exception {
        Rounds.run(
                args,
                () -> {
                    SplittableRandom random = new SplittableRandom(9);
                    long sum = 0;
                    for (int i = 0; i < 120; i++) {
                        String html = page(random);
                        Document document = Jsoup.parse(html, "https://shop.example/");
                        sum +=
                                document.select("div.card > h2, td a[href^=/item], li:nth-child(2)")
                                        .text()
                                        .hashCode();
                        sum +=
                                document.outerHtml().length()
                                        + Jsoup.clean(html, Safelist.relaxed()).length();
                    }
                    return sum;
                });
    }
}
