public class Parent {
    public void movedUp() {
        System.out.println("in the parent");
    }
}
