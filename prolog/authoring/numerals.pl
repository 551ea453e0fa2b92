:- module(world_numerals,
          [ shortened_runs/2,           % +Text, -Short
            holds_long_number/1         % +Term
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(occurs), [sub_term/2]).

/** <module> Numbers too long to read

Pure. Prolog reads a number in time that grows with the square of its length,
and cannot be interrupted. So a text with a long run of digits or letters is
first read with that run cut short, which shows whether it is a number at all.
*/

block_length(2000).

%!  shortened_runs(+Text, -Short:string) is semidet.
%
%   Short is Text with twenty digits for each block that could lie inside a
%   number. Fails if there is no such block.

shortened_runs(Text, Short) :-
    block_length(Length),
    string_length(Text, Total),
    Last is Total // Length,
    findall(Block,
            ( between(0, Last, Index),
              Start is Index * Length,
              Size is min(Length, Total - Start),
              sub_string(Text, Start, Size, _, Block)
            ),
            Blocks),
    maplist(shortened, Blocks, Shorter),
    Shorter \== Blocks,
    atomics_to_string(Shorter, Short).

% Letters are digits in other bases, and a space or an underscore may part groups.
shortened(Block, Short) :-
    (   block_length(Length),
        string_length(Block, Length),
        split_string(Block, "", "0123456789_ abcdefghijklmnopqrstuvwxyz\c
                                 ABCDEFGHIJKLMNOPQRSTUVWXYZ", [""]),
        \+ sub_string(Block, _, _, _, "  ")
    ->  Short = "11111111111111111111"
    ;   Short = Block
    ).

%!  holds_long_number(+Term) is semidet.
%
%   Term holds what shortened_runs/2 leaves of a number.

holds_long_number(Term) :-
    sub_term(Number, Term),
    rational(Number, Numerator, Denominator),
    max(abs(Numerator), Denominator) >= 10^19,
    !.
