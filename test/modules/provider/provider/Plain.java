package provider;

public class Plain implements library.Service {
    @Override
    public String name() {
        return library.friendly.Favour.name();
    }
}
