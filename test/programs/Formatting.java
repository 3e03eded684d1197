// Only with: -O0

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.text.BreakIterator;
import java.text.Collator;
import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.NumberFormat.Style;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.Month;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.WeekFields;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Currency;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers, dates, case and URLs as text, in all sorts of locale. */
public class Formatting {
    static final Instant MOMENT = Instant.ofEpochSecond(1_234_567_890);

    static void show(Object value) {
        StringBuilder line = new StringBuilder();
        for (char next : String.valueOf(value).toCharArray()) {
            line.append(next < 127 ? String.valueOf(next) : "<" + Integer.toHexString(next) + ">");
        }
        System.out.println(line);
    }

    static void showIn(Locale locale) {
        show(String.format(locale, "%s: %,.2f %,d %.3e", locale, 1234567.891, -9876543, 0.00125));
        show(NumberFormat.getCurrencyInstance(locale).format(-1234.5));
        show(NumberFormat.getPercentInstance(locale).format(0.256));
        SimpleDateFormat date = new SimpleDateFormat("EEEE d MMMM y G, h:mm a zzzz", locale);
        date.setTimeZone(TimeZone.getTimeZone("America/New_York"));
        show(date.format(Date.from(MOMENT)));
        show(
                DateTimeFormatter.ofLocalizedDateTime(FormatStyle.FULL)
                        .withLocale(locale)
                        .format(MOMENT.atZone(ZoneId.of("Europe/Berlin"))));
        show(Locale.JAPAN.getDisplayName(locale));
        show(Collator.getInstance(locale).compare("\u00e4b", "Ac"));
    }

    static void showMoreIn(Locale locale) {
        showIn(locale);
        show(Currency.getInstance("HKD").getDisplayName(locale) + " " + WeekFields.of(locale));
        show(TimeZone.getTimeZone("Asia/Tokyo").getDisplayName(locale));
        show(Month.MAY.getDisplayName(TextStyle.NARROW_STANDALONE, locale));
        show(NumberFormat.getCompactNumberInstance(locale, Style.LONG).format(12_345_678));
    }

    static void showBreaks(Locale locale) {
        String text = "\u0e01\u0e32\u0e23\u0e17\u0e14\u0e25\u0e2d\u0e07 e\u0301. It's well-made.";
        for (BreakIterator breaks :
                List.of(
                        BreakIterator.getCharacterInstance(locale),
                        BreakIterator.getWordInstance(locale),
                        BreakIterator.getLineInstance(locale),
                        BreakIterator.getSentenceInstance(locale))) {
            breaks.setText(text);
            show(Stream.iterate(0, at -> at != BreakIterator.DONE, at -> breaks.next()).toList());
        }
    }

    /** One in so many of the JDK's locales, and those whose data lies in unusual places. */
    static void showLocales(int stride) {
        Locale[] all = Locale.getAvailableLocales();
        Arrays.sort(all, Comparator.comparing(Locale::toString));
        for (int i = 0; i < all.length; i += stride) {
            showMoreIn(all[i]);
        }
        for (String tag : "zh-HK zh-SG he id yi nn no sr-Latn ja-JP-u-ca-japanese".split(" ")) {
            showMoreIn(Locale.forLanguageTag(tag));
        }
        showBreaks(Locale.ROOT);
        showBreaks(new Locale("th"));
    }

    static void showUrl(String base, String link) {
        try {
            URL url = new URL(new URL(base), link);
            show(url + " " + url.getDefaultPort() + " " + url.getPath() + " " + url.getRef());
        } catch (MalformedURLException e) {
            show(e);
        }
    }

    static void log() throws IOException {
        String settings =
                "handlers=java.util.logging.FileHandler\njava.util.logging.FileHandler.pattern=log";
        LogManager.getLogManager().readConfiguration(new ByteArrayInputStream(settings.getBytes()));
        show(Logger.getLogger("").getHandlers()[0].getFormatter().getClass());

        Logger logger = Logger.getAnonymousLogger();
        logger.setFilter(
                record -> {
                    show(record.getSourceClassName() + " " + record.getSourceMethodName());
                    return false;
                });
        show(Level.WARNING.getLocalizedName());
        logger.warning("only the filter sees this");
        StackWalker.getInstance().forEach(Formatting::show);
    }

    public static void main(String[] arguments) throws IOException {
        List<Locale> locales =
                List.of(
                        Locale.getDefault(),
                        Locale.ROOT,
                        Locale.US,
                        Locale.UK,
                        Locale.GERMANY,
                        new Locale("xx"),
                        Locale.forLanguageTag("sv-FI"));
        locales.forEach(Formatting::showIn);
        showLocales(Integer.getInteger("stride", 37));
        show(new DecimalFormat("#,##0.00;(#)").format(-1234567.125));
        show(new GregorianCalendar(1500, 1, 29).toInstant());
        show(MessageFormat.format("{0} {1,choice,0#none|1<{1} items}", "cart", 1200));
        show("\u039f\u0394\u039f\u03a3 \u03a3A TITLE".toLowerCase(new Locale("tr")));

        show(String.format(Locale.US, "%tF %<tb", MOMENT.atZone(ZoneId.of("UTC"))));
        show(Pattern.compile("a\u030a", Pattern.CANON_EQ).matcher("\u00e5").matches());
        show(NumberFormat.getCompactNumberInstance().format(2_500_000));

        log();

        showUrl("https://example.org/a/b?q", "../c#d");
        showUrl("http://example.org:8080/", "mailto:someone@example.org");
        showUrl("jar:file:/x.jar!/a/b", "../c");
        showUrl("file:/tmp/a", "ftp://example.org/b");
        showUrl("file:/tmp/a", "gopher://example.org/");
    }
}
