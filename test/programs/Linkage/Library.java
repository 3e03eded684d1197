public class Library {
    public static int nowInstanceField;
    public int removedField;
    public int retypedField;
    public int nowFinal;

    public void removedMethod(int count, String[] names) {}

    public void nowPrivate() {}

    public void nowStatic() {}

    public void movedUp() {}

    public void accept(Gone gone) {}
}
