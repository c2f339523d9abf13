# Built from the top of the repository.
FROM rust:1-trixie AS build
WORKDIR /teai
COPY . .
RUN cargo install --locked --profile dist --path . --root /usr/local

FROM debian:trixie-slim
COPY --from=build /usr/local/bin/teai /usr/local/bin/
RUN useradd --system teai && install -d -o teai /data
USER teai
WORKDIR /data
VOLUME /data
ENV TEAI_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["teai"]
CMD ["serve"]
