import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mvel2.MVEL;
import org.mvel2.templates.TemplateRuntime;

public final class Main {
    public static final class Order {
        public int getCount() {
            return 3;
        }

        public List<String> getItems() {
            return List.of("tea", "scones");
        }
    }

    public static void main(String[] arguments) {
        Map<String, Object> variables = new HashMap<>(Map.of("order", new Order()));
        Object rule = MVEL.compileExpression("order.count * round + order.items[1].length()");
        long sum = 0;
        for (int round = 0; round < 500; round++) {
            variables.put("round", round);
            sum += (Integer) MVEL.executeExpression(rule, variables);
        }
        System.out.println(sum);
        System.out.println(MVEL.eval("new java.math.BigDecimal('1.50').pow(3)"));
        System.out.println(TemplateRuntime.eval("@foreach{item : order.items}@{item.toUpperCase()}@end{', '}", variables));
    }
}
