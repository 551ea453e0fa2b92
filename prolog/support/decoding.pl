:- module(decoding,
          [ python_decoding/2           % +Bytes, -Reply
          ]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(worker, [worker_request/4]).

/** <module> Text that is not UTF-8

Python holds the only decoder. The bytes travel in a temporary file, which it
rewrites as UTF-8: they may have come from a pipe, and megabytes of JSON are slow.
*/

%!  python_decoding(+Bytes:string, -Reply) is det.
%
%   Reply is text(Text), or refused(Cause).

python_decoding(Bytes, Reply) :-
    setup_call_cleanup(tmp_file_stream(binary, File, Out),
                       ( call_cleanup(write(Out, Bytes), close(Out)), recoded(File, Reply) ),
                       delete_file(File)).

recoded(File, Reply) :-
    worker_request(adviser, _{op: "recode", path: File}, 60, Outcome),
    (   Outcome = ok(_)
    ->  read_file_to_string(File, Text, [encoding(utf8), bom(false), newline(posix)]),
        Reply = text(Text)
    ;   Outcome = fault(error, Cause)
    ->  Reply = refused(Cause)
    ;   Reply = refused("it is not UTF-8, and other encodings need the game's Python; \c
                         save it as UTF-8")
    ).
