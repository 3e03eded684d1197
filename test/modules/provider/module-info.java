module provider {
    requires library;

    provides library.Service with provider.Plain, provider.Factory;
}
