module library {
    requires transitive java.logging;

    exports library;
    exports library.friendly to provider;
    opens library.opened;
}
