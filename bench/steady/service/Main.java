import java.math.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;
import java.util.stream.*;

/**
 * What request handlers do with the JDK alone: formats, dates, decimals, patterns, maps and
 * digests.
 */
public class Main {
    record Request(String path, Map<String, String> query, ZonedDateTime at) {}

    static final Pattern ROUTE = Pattern.compile("/(\\w+)/(\\d+)(?:/(\\w+))?");
    static final ZoneId ZONE = ZoneId.of("Europe/Oslo");

    static Request parse(String line) {
        URI uri = URI.create(line);
        Map<String, String> query =
                Arrays.stream(uri.getRawQuery().split("&"))
                        .map(pair -> pair.split("=", 2))
                        .collect(
                                Collectors.toMap(
                                        pair -> pair[0],
                                        pair ->
                                                URLDecoder.decode(
                                                        pair[1], StandardCharsets.UTF_8)));
        return new Request(uri.getPath(), query, Instant.parse(query.get("at")).atZone(ZONE));
    }

    static String answer(Request request, ConcurrentMap<String, BigDecimal> totals) {
        Matcher route = ROUTE.matcher(request.path());
        if (!route.matches()) throw new NoSuchElementException(request.path());
        BigDecimal gross =
                new BigDecimal(request.query().get("net"))
                        .multiply(new BigDecimal("1.25"))
                        .setScale(2, RoundingMode.HALF_EVEN);
        return String.format(
                "{\"kind\":\"%s\",\"id\":%06d,\"total\":%s,\"due\":\"%s\"}",
                route.group(1).toUpperCase(Locale.ROOT),
                Long.parseLong(route.group(2)),
                totals.merge(route.group(1) + ":" + route.group(2), gross, BigDecimal::add),
                request.at().plusDays(30).format(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
    }

    public static void main(String[] args) throws Exception {
        Rounds.run(
                args,
                () -> {
                    SplittableRandom random = new SplittableRandom(1);
                    ConcurrentMap<String, BigDecimal> totals = new ConcurrentHashMap<>();
                    MessageDigest digest = MessageDigest.getInstance("SHA-256");
                    long sum = 0;
                    for (int i = 0; i < 30000; i++) {
                        String line =
                                "https://shop.example/"
                                        + (i % 40 == 0
                                                ? "?"
                                                : i % 3 == 0
                                                        ? "order/" + random.nextInt(900) + "?"
                                                        : "invoice/"
                                                                + random.nextInt(900)
                                                                + "/pdf?")
                                        + "net="
                                        + random.nextInt(99999) / 100.0
                                        + "&who=caf%C3%A9+"
                                        + i
                                        + "&at="
                                        + Instant.ofEpochSecond(
                                                1_600_000_000L + random.nextInt(99_999_999));
                        String body =
                                CompletableFuture.completedFuture(line)
                                        .thenApply(Main::parse)
                                        .thenApply(request -> answer(request, totals))
                                        .exceptionally(
                                                failure ->
                                                        "{\"error\":\""
                                                                + failure.getCause().getMessage()
                                                                + "\"}")
                                        .join();
                        sum +=
                                Base64.getEncoder()
                                        .encodeToString(
                                                digest.digest(
                                                        body.getBytes(StandardCharsets.UTF_8)))
                                        .hashCode();
                    }
                    return sum;
                });
    }
}
