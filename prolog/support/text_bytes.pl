:- module(text_bytes,
          [ utf8_text/2,                % +Bytes, -Text
            text_utf8/2                 % +Text, -Bytes
          ]).
:- autoload(library(memfile),
            [free_memory_file/1, memory_file_to_string/3, new_memory_file/1, open_memory_file/4]).

/** <module> Text to UTF-8, and strictly back

Bytes are a string with one character for each byte.
*/

%!  text_utf8(+Text, -Bytes:string) is det.
%
%   Bytes encode Text.

text_utf8(Text, Bytes) :-
    (   short(Text)
    ->  string_bytes(Text, Codes, utf8),
        string_codes(Bytes, Codes)
    ;   recoded(Text, utf8, octet, Bytes)
    ).

%!  utf8_text(+Bytes:string, -Text:string) is semidet.
%
%   Bytes are valid UTF-8 for Text. Prolog's own decoding lets anything pass.

utf8_text(Bytes, Text) :-
    catch(( decoded(Bytes, Text), text_utf8(Text, Bytes) ), error(_, _), fail),
    % Taking text apart is where Prolog objects to a surrogate or to a code beyond Unicode.
    catch(split_string(Text, "", "", _), error(representation_error(_), _), fail).

decoded(Bytes, Text) :-
    (   short(Bytes)
    ->  string_codes(Bytes, Codes),
        string_bytes(Text, Codes, utf8)
    ;   recoded(Bytes, octet, utf8, Text)
    ).

% A list of codes is quickest, but takes 24 bytes for each one.
short(Text) :-
    string_length(Text, Length),
    Length < 100_000.

recoded(Text0, WriteAs, ReadAs, Text) :-
    setup_call_cleanup(new_memory_file(File),
                       ( setup_call_cleanup(open_memory_file(File, write, Out, [encoding(WriteAs)]),
                                            write(Out, Text0),
                                            close(Out)),
                         memory_file_to_string(File, Text, ReadAs)
                       ),
                       free_memory_file(File)).
