import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Safelist;

/** A small program on a real library. bench/rebuild edits `describe`. */
public class Scraper {
    private static final String PAGE =
            """
            <title>Tides</title><h1 onclick="wave()">Harbours
            <ul><li><a href="north/">North quay</a><li><a href="/south?day=2">South <b>quay</a></ul>
            <table><tr><td>06:12<td>4.1 m<tr><td>18:40<td>3.8 m</table>
            """;

    private static String describe(Element link) {
        return link.text() + " is at " + link.absUrl("href");
    }

    public static void main(String[] arguments) {
        Document page = Jsoup.parse(PAGE, "https://example.org/tides/");
        for (Element link : page.select("ul > li a[href]")) System.out.println(describe(link));
        System.out.println(page.select("td:matches(\\d m$)").eachText());
        System.out.println(Jsoup.clean(page.body().html(), Safelist.basic()));
    }
}
