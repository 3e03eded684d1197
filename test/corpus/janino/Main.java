import java.util.Comparator;
import java.util.TreeSet;
import org.codehaus.janino.ClassBodyEvaluator;
import org.codehaus.janino.ExpressionEvaluator;

public final class Main {
    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws Exception {
        ExpressionEvaluator formula =
                new ExpressionEvaluator(
                        "Math.max(a, b) * 2.5 + Long.bitCount(a)",
                        double.class,
                        new String[] {"a", "b"},
                        new Class<?>[] {long.class, long.class});
        System.out.println(formula.evaluate(new Object[] {255L, 17L}));

        ClassBodyEvaluator body = new ClassBodyEvaluator();
        body.setImplementedInterfaces(new Class<?>[] {Comparator.class});
        body.cook("@Override public int compare(Object a, Object b) { return b.toString().compareTo(a.toString()); }");
        TreeSet<Object> set = new TreeSet<>((Comparator<Object>) body.getClazz().getConstructor().newInstance());
        set.addAll(java.util.List.of("pear", "apple", "quince"));
        System.out.println(set);
    }
}
