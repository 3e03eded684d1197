grammar Sums;
sheet : (NAME '=' sum ';')+ EOF ;
sum : <assoc=right> sum '^' sum     # Power
    | left=sum op=('*'|'/') sum     # Product
    | sum ('+'|'-') sum             # Total
    | NAME '(' items+=sum (',' items+=sum)* ')' # Call
    | (NUMBER | NAME | Missing)     # Atom
    ;
NAME : [\p{Alpha}_] [\p{Alnum}_]* ;
NUMBER : [0-9]+ ('.' [0-9]+)? ;
BLANK : [ \t\r\n]+ -> skip ;
