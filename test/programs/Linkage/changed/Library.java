public class Library extends Parent {
    public int nowInstanceField;
    public long retypedField;
    public final int nowFinal = 0;

    private void nowPrivate() {}

    public static void nowStatic() {}

    public void accept(Gone gone) {}
}
