%%
%class Words
%unicode 6.0
%int
%%
\p{Greek}+ { return 1; }
[:digit:]+ { return 2; }
[^] { }
