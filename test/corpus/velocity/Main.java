import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.List;
import org.apache.velocity.VelocityContext;
import org.apache.velocity.app.VelocityEngine;

public final class Main {
    public static void main(String[] arguments) {
        VelocityEngine engine = new VelocityEngine();
        engine.setProperty("runtime.log.logsystem.class", "org.apache.velocity.runtime.log.NullLogChute");
        VelocityContext context = new VelocityContext();
        context.put("day", LocalDate.of(2024, 2, 29));
        context.put("guests", List.of("cook", "gardener"));
        try (PrintWriter out = new PrintWriter(System.out)) {
            engine.mergeTemplate("letter.vm", "UTF-8", context, out);
        }
    }
}
