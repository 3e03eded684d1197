import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;

/** Arithmetic, numbers as text, and dates. */
final class Numbers {
    private Numbers() {}

    static void addAll() {
        String[] integers = {"7", "4711", "-123456", "2000000000"};
        String[] reals = {"0.5", "1234.25", "-3.14159", "6.02e23"};
        Everyday.add("Integer.parseInt", i -> Integer.parseInt(integers[i & 3]));
        Everyday.add("Integer.toString", i -> Everyday.keep(Integer.toString(i * 37)));
        Everyday.add("Long.toHexString", i -> Everyday.keep(Long.toHexString(i * 0x9e3779b9L)));
        Everyday.add("Double.parseDouble", i -> (long) Double.parseDouble(reals[i & 3]));
        Everyday.add("Double.toString", i -> Double.toString((i & 1023) / 7.0).length());
        Everyday.add("remainder of doubles", i -> (long) ((i + 1e6) % (7.0 + (i & 3))));
        Everyday.add("Math.pow", i -> (long) Math.pow(1.0 + (i & 63), 1.37));
        Everyday.add("Math.sin", i -> (long) (100 * Math.sin(i & 1023)));
        Everyday.add("Math.log and exp", i -> (long) (Math.log(2.0 + i) + Math.exp((i & 7) + 0.5)));
        Random random = new Random(1);
        Everyday.add("Random.nextInt", i -> random.nextInt(1000));

        BigDecimal rate = new BigDecimal("1.0725");
        BigInteger large = BigInteger.valueOf(3).pow(640);
        BigInteger modulus = BigInteger.ONE.shiftLeft(521).subtract(BigInteger.ONE);
        DecimalFormat money = new DecimalFormat("#,##0.00", DecimalFormatSymbols.getInstance(Locale.ROOT));
        Everyday.add("BigDecimal: multiply and round", i ->
                BigDecimal.valueOf(i, 2).multiply(rate).setScale(2, RoundingMode.HALF_EVEN).hashCode());
        Everyday.add("BigDecimal: parse and print", i -> new BigDecimal(reals[i & 3]).toPlainString().length());
        Everyday.add("BigInteger: multiply", i -> large.multiply(large.add(BigInteger.valueOf(i))).bitLength());
        Everyday.add("BigInteger: modPow", i -> BigInteger.valueOf(i + 2).modPow(large, modulus).intValue());
        Everyday.add("DecimalFormat", i -> money.format(i * 12.34).length());

        ZoneId zone = ZoneId.of("Europe/Oslo");
        Everyday.add("LocalDate.plusDays", i -> LocalDate.of(2024, 1, 31).plusDays(i & 1023).getMonthValue());
        Everyday.add("Instant.parse", i -> Instant.parse("2024-03-01T12:00:07Z").getEpochSecond());
        Everyday.add("a zoned time as text", i -> DateTimeFormatter.ISO_OFFSET_DATE_TIME
                .format(Instant.ofEpochSecond(1_700_000_000L + i).atZone(zone)).length());
        Everyday.add("UUID to text and back", i -> UUID.fromString(new UUID(i, 77).toString()).hashCode());
        Everyday.add("System.nanoTime", i -> System.nanoTime() == 0 ? 1 : 0);
    }
}
