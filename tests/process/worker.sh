# shellcheck shell=sh disable=SC2016
# A mock worker. The source of each program names what it does.
printf 'a banner from a wrapper script\n'
while read -r line; do
    id=${line#'{"id":'}
    id=${id%%,*}
    reply() { printf '{"id":%s,%s}\n' "$id" "$1"; }
    case $line in
        *'"hello"'*)
            [ -e broken ] && exit 9
            reply '"protocol":1,"warnings":["loading"],"profile":{"version":"1.0"}' ;;
        *'"source":"pid"'*) reply "\"returned\":$$" ;;
        *'"source":"visible"'*) reply "\"returned\":\"${CUDA_VISIBLE_DEVICES-unset}\"" ;;
        *'"source":"echo"'*)
            value=${line#*'"value":'}
            reply "\"returned\":${value%,\"layout\"*}" ;;
        *'"source":"none"'*) reply '"returned":null' ;;
        *'"source":"again"'*) reply '"as_before":true' ;;
        *'"source":"again and"'*) reply '"as_before":true,"returned":1' ;;
        *'"source":"exit"'*) echo 'last words' >&2; exit 3 ;;
        *'"source":"break"'*) : > broken; exit 3 ;;
        *'"source":"segfault"'*) kill -s SEGV $$ ;;
        *'"source":"orphan"'*) sleep 600 & exit 4 ;;
        *'"source":"hang"'*) echo 'still thinking' >&2; sleep 600 & echo "$$ $!" > hung; wait ;;
        *'"source":"poison"'*) reply '"crashed":"the device is lost"' ;;
        *'"source":"garbage"'*) echo 'not json' ;;
        *'"source":"cut"'*) printf '{"id":%s,"returned":1' "$id"; exit 0 ;;
        *'"source":"late"'*) echo '{"id":77,"returned":1}' ;;
        *'"source":"both"'*) reply '"returned":1,"unsupported":"x"' ;;
        *'"source":"neither"'*) reply '"warnings":[]' ;;
        *'"source":"misspelt"'*) reply '"returned":1,"changed_input":{}' ;;
        *'"source":"free"'*) reply '"returned":[{"$any":{}}]' ;;
        *'"source":"short"'*) reply '"returned":{"$array":"AA==","encoding":"base64","dtype":"int64","shape":[9]}' ;;
        *'"source":"attached"'*)
            printf '{"attachment":2}\n\n{'
            reply '"returned":{"$array":0,"encoding":"attached","dtype":"uint8","shape":[2]}' ;;
        *'"source":"detached"'*) reply '"returned":{"$array":0,"encoding":"attached","dtype":"uint8","shape":[2]}' ;;
        *) reply '"returned":1' ;;
    esac
done
