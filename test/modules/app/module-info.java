module app {
    requires library;
    requires plain.tools;

    uses library.Service;
    uses Runnable;
}
