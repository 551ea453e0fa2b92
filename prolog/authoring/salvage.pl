:- module(world_salvage,
          [ fact_lines/3,               % +In, -Line, -Text
            gist/2,                     % +Text, -Term
            syntax_cause/3              % +Reported, +Text, -Cause
          ]).
:- use_module(library(lists), [member/2]).

/** <module> What can be told of a fact that Prolog cannot read

Pure. Only layout and first words are left to go by.
*/

%!  fact_lines(+In, -Line, -Text:string) is det.
%
%   Text is read from In, from the next fact on Line up to a line that looks
%   like the start of another.

fact_lines(In, Line, Text) :-
    skip_layout(In),
    line_count(In, Line),
    line_position(In, Indent),
    lines(In, Indent, Lines),
    atomic_list_concat(Lines, '\n', Joined),
    atom_string(Joined, Text).

skip_layout(In) :-
    peek_string(In, 2, Next),
    (   string_code(1, Next, Code),
        code_type(Code, space)
    ->  get_code(In, _),
        skip_layout(In)
    ;   string_code(1, Next, 0'%)
    ->  skip(In, 0'\n),
        skip_layout(In)
    ;   Next == "/*",
        stream_property(In, position(Start))
    ->  read_string(In, 2, _),
        (   skip_comment(In)
        ->  skip_layout(In)
        ;   set_stream_position(In, Start)
        )
    ;   true
    ).

skip_comment(In) :-
    skip(In, 0'*),
    \+ at_end_of_stream(In),
    (   peek_code(In, 0'/)
    ->  get_code(In, _)
    ;   skip_comment(In)
    ).

lines(In, Indent, [Line|Lines]) :-
    read_string(In, "\n", "", _, Line),
    peek_string(In, 80, Next),
    (   ( Next == "" ; starts_fact(Next, Indent) )
    ->  Lines = []
    ;   lines(In, Indent, Lines)
    ).

% The later lines of a fact are indented further than its first.
starts_fact(Text, Indent) :-
    split_string(Text, "(", "", [Before, _|_]),
    split_string(Before, "", " \t", [Name]),
    Name \== "",
    split_string(Name, "", "abcdefghijklmnopqrstuvwxyz_", [""]),
    string_concat(Margin, Name, Before),
    string_length(Margin, Width),
    Width =< Indent,
    !.

%!  gist(+Text, -Term) is det.
%
%   Term has the name and the first three arguments that Text seems to have.

gist(Text, Term) :-
    (   sub_string(Text, 0, 300, _, Start)
    ->  true
    ;   Start = Text
    ),
    string_concat(Start, ",?,?,?,?", Padded),
    split_string(Padded, "(),", " \t\n", Pieces),
    findall(Word, ( member(Piece, Pieces), word_in(Piece, Word) ), [Name, A, B, C|_]),
    Term =.. [Name, A, B, C].

word_in(Text, Word) :-
    (   split_string(Text, "'", "", ["", Quoted|_])
    ->  atom_string(Word, Quoted)
    ;   split_string(Text, " \n", " \n", Words),
        member(Bare, Words),
        atom_string(Word, Bare)
    ).

%!  syntax_cause(+Reported, +Text, -Cause) is det.
%
%   Cause is a habit from elsewhere that shows in Text, or else what Prolog
%   Reported.

syntax_cause(Reported, Text, Cause) :-
    (   member(Mark, ["#", "//"]),
        sub_string(Text, 0, _, _, Mark)
    ->  Cause = foreign_comment
    ;   member(Mark, ["(\u201C", ", \u201C", "\u201D)", "\u201D,"]),
        sub_string(Text, _, _, _, Mark)
    ->  Cause = curly_quotes
    ;   Cause = Reported
    ).
